function A = ooc_chol_cpu(A)
  % A = ooc_chol_cpu(A)
  %
  % Replaces the lower triangle of an out-of-core matrix with its Cholesky factor, computed by the
  % CPU alone. It is left-looking, and holds three tiles at a time.

  n = FLAOOC_Obj_length(A);
  t = FLAOOC_Obj_info(A).tile_size;
  tile = @(i, j) FLAOOC_object_to_matrix(min(t, n - i + 1), min(t, n - j + 1), A, i, j);

  for j = 1:t:n
    for i = j:t:n
      X = tile(i, j);
      untouched = triu(X, 1);
      for k = 1:t:j - 1
        X = X - tile(i, k) * tile(j, k)';
      end
      if i == j
        store_tile(chol(X, 'lower') + untouched, A, i, j, t);
      else
        store_tile(X / tril(tile(j, j))', A, i, j, t);
      end
    end
  end
end

function store_tile(X, A, i, j, t)
  [~, ~, ~, rest] = FLAOOC_Part_2x2(A, (i - 1) / t, (j - 1) / t, 'FLA_TL');
  target = FLAOOC_Part_2x2(rest, 1, 1, 'FLA_TL');
  FLAOOC_Obj_set(target, 0);
  FLAOOC_Axpy_matrix_to_object(1, X, target, 1, 1);
end
