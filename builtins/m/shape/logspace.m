function y = logspace(a, b, n)
  % Y = logspace(A, B)
  % Y = logspace(A, B, N)
  %
  % A row of N points, by default 50, from 10^A to 10^B in equal ratios. If B is pi, the last
  % point is pi itself.
  if nargin < 2
    print_usage();
  elseif nargin < 3
    n = 50;
  end
  if ~isscalar(a) || ~isscalar(b) || ~isscalar(n)
    error('glame:shape:size', 'logspace: arguments must be scalars');
  end
  if b == pi
    b = log10(b);
  end
  y = 10 .^ linspace(a, b, floor(n));
end
