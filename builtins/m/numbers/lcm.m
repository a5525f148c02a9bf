function m = lcm(m, varargin)
  % M = lcm(A, B, ...)
  %
  % The least common multiples of integers, element by element.
  if nargin < 2
    print_usage();
  end
  for k = 1:numel(varargin)
    next = varargin{k};
    if ~isnumeric(m) || ~isnumeric(next) || any(m(:) ~= fix(m(:))) || any(next(:) ~= fix(next(:)))
      error('glame:numbers:integer', 'lcm: all arguments must be integer');
    end
    divisor = gcd(m, next);
    divisor(divisor == 0) = 1;
    m = m .* (next ./ divisor);
  end
end
