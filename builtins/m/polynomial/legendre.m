function values = legendre(degree, x, scaling)
  % P = legendre(N, X)
  % P = legendre(N, X, SCALING)
  %
  % The associated Legendre functions of degree N at X, with a row for each order from 0 to N.
  % SCALING is 'unnorm' (the default), 'sch' for Schmidt's, or 'norm' for a unit norm on [-1, 1].
  if nargin < 2
    print_usage();
  elseif ~isscalar(degree) || degree < 0 || degree ~= fix(degree)
    error('glame:arg:value', 'legendre: N must be a real non-negative integer');
  elseif ~isreal(x) || any(abs(x(:)) > 1)
    error('glame:arg:value', 'legendre: X must be real and in the range -1 <= X <= 1');
  elseif nargin < 3
    scaling = 'unnorm';
  end
  values = scales(degree, scaling) .* balanced(degree, x(:).');
  if ~isvector(x)
    values = reshape(values, [degree + 1, size(x)]);
  end
end

% Scaled by sqrt((n - m)! / (n + m)!) and without the sign (-1)^m, so that nothing overflows.
function current = balanced(degree, x)
  current = ones(size(x));
  previous = zeros(size(x));
  for n = 1:degree
    m = (0:n - 1).';
    next = ((2 * n - 1) * x .* current - sqrt((n - 1)^2 - m.^2) .* previous) ./ sqrt(n^2 - m.^2);
    previous = [current; zeros(size(x))];
    current = [next; sqrt((1 - x.^2) * (2 * n - 1) / (2 * n)) .* current(end, :)];
  end
end

function factors = scales(degree, scaling)
  m = (1:degree).';
  switch validatestring(scaling, {'unnorm', 'sch', 'norm'}, 'legendre')
    case 'unnorm'
      factors = cumprod([1; -sqrt((degree + m) .* (degree - m + 1))]);
    case 'sch'
      factors = [1; sqrt(2) * ones(degree, 1)];
    case 'norm'
      factors = sqrt(degree + 0.5);
  end
end
