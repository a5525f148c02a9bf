function [g, varargout] = gcd(a, b, varargin)
  % G = gcd(A, B, ...)
  % [G, U, V, ...] = gcd(A, B, ...)
  %
  % The greatest common divisors of integers or Gaussian integers, with coefficients for which
  % G = A .* U + B .* V + ...
  if nargin < 2 || nargout > nargin + 1
    print_usage();
  end
  if nargout < 2
    g = pair(a, b);
    for k = 1:numel(varargin)
      g = pair(g, varargin{k});
    end
    return
  end
  [g, varargout{1}, varargout{2}] = pair(a, b);
  for k = 1:numel(varargin)
    [g, scale, last] = pair(g, varargin{k});
    varargout = [cellfun(@(u) u .* scale, varargout, 'UniformOutput', false), {last}];
  end
end

function [g, u, v] = pair(a, b)
  if ~(isnumeric(a) || islogical(a)) || ~(isnumeric(b) || islogical(b))
    error('glame:numbers:integer', 'gcd: all values must be integers');
  end
  if ~isscalar(a) && ~isscalar(b) && ~size_equal(a, b)
    everywhere = true(size(a)) & true(size(b));
    a = a .* everywhere;
    b = b .* everywhere;
  end
  if iscomplex(a) || iscomplex(b)
    [g, u, v] = arrayfun(@gaussian_pair, a + 0 * b, b + 0 * a);
  elseif nargout > 1
    [g, u, v] = __gcd__(a, b);
  else
    g = __gcd__(a, b);
  end
end

function [g, u, v] = gaussian_pair(a, b)
  if ~all(isfinite([a, b]) & [a, b] == round([a, b]))
    error('glame:numbers:integer', 'gcd: all complex parts must be integers');
  end
  % Each row is a remainder, then the multiples of A and B that make it.
  steps = [a, 1, 0; b, 0, 1];
  if abs(a) < abs(b)
    steps = flipud(steps);
  end
  while steps(2, 1) ~= 0
    steps = [steps(2, :); steps(1, :) - round(steps(1, 1) / steps(2, 1)) * steps(2, :)];
  end
  g = steps(1, 1);
  u = steps(1, 2);
  v = steps(1, 3);
end
