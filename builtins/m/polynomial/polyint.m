function q = polyint(p, constant)
  % Q = polyint(P)
  % Q = polyint(P, K)
  %
  % The integral of the polynomial P, with constant term K, by default 0.
  if nargin < 1
    print_usage();
  elseif nargin < 2
    constant = 0;
  elseif ~isscalar(constant)
    error('glame:poly:constant', 'polyint: the constant of integration must be a scalar');
  end
  p = __coefficients__('polyint', p);
  q = [p ./ (numel(p):-1:1), constant];
end
