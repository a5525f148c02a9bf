function A = stored(X, tile, type)
  % X as an out-of-core matrix in a new file, or as an object if the tile size is 0.
  persistent count
  count = sum(count) + 1;
  if nargin < 3
    type = 'DOUBLE';
  end
  [m, n] = size(X);
  if tile == 0
    A = FLAG_Obj_create(['FLA_' type], m, n);
    FLAG_Axpy_matrix_to_object(1, X, A, 1, 1);
  else
    A = FLAOOC_Obj_create(['FLA_' type], m, n, tile, sprintf('matrix%d', count));
    FLAOOC_Axpy_matrix_to_object(1, X, A, 1, 1);
  end
end
