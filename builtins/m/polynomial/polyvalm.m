function Y = polyvalm(p, X)
  % Y = polyvalm(P, X)
  %
  % The polynomial P of a square matrix, with matrix powers.
  if nargin < 2
    print_usage();
  end
  X = __float_matrix__('polyvalm', X, 'square');
  p = __coefficients__('polyvalm', p);
  identity = eye(rows(X), class(X));
  Y = sum(p(1:min(end, 1))) * identity;
  for k = 2:numel(p)
    Y = Y * X + p(k) * identity;
  end
end
