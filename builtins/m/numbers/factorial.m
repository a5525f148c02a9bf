function f = factorial(n)
  % F = factorial(N)
  %
  % The product 1 * 2 * ... * N, for each element of N.
  persistent products = [1, cumprod(1:171)];
  if nargin < 1
    print_usage();
  elseif ~isreal(n) || any(n(:) < 0 | n(:) ~= fix(n(:)))
    error('glame:numbers:integer', 'factorial: all N must be real non-negative integers');
  end
  f = reshape(products(min(double(n), 171) + 1), size(n));
  if isa(n, 'single')
    f = single(f);
  end
end
