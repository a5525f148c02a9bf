function A = __float_matrix__(caller, A, shape)
  % A = __float_matrix__(CALLER, A)
  % A = __float_matrix__(CALLER, A, 'square')
  %
  % A numeric or logical matrix as single or double. Anything else is an error in CALLER's name.
  if ~(isnumeric(A) || islogical(A)) || ndims(A) > 2
    error('glame:linalg:matrix', '%s: A must be a 2-D numeric matrix', caller);
  end
  if nargin > 2 && rows(A) ~= columns(A)
    error('glame:linalg:square', '%s: A must be a %s matrix', caller, shape);
  end
  if ~isfloat(A)
    A = double(A);
  end
end
