function A = compan(p)
  % A = compan(P)
  %
  % The companion matrix of the polynomial P, whose eigenvalues are its roots.
  if nargin < 1
    print_usage();
  elseif ~isvector(p) || isempty(p)
    error('glame:matrices:vector', 'compan: C must be a vector');
  end
  p = __coefficients__('compan', p);
  n = numel(p) - 1;
  A = zeros(n, class(p));
  if n > 0
    A(2:n + 1:end) = 1;
    A(1, :) = -p(2:end) / p(1);
  end
end
