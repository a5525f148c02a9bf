function [y, n] = shiftdim(x, n)
  % Y = shiftdim(X, N)
  % [Y, N] = shiftdim(X)
  %
  % X with its first N dimensions moved to the end, or with -N dimensions of length 1 put in
  % front. Without N, the leading dimensions of length 1 are dropped.
  if nargin < 1
    print_usage();
  elseif nargin < 2
    n = max([find(size(x) ~= 1, 1) - 1, 0]);
  elseif ~(isscalar(n) && n == fix(n))
    error('glame:shape:shift', 'shiftdim: N must be a scalar integer');
  end
  if n < 0
    y = reshape(x, [ones(1, -n), size(x)]);
  else
    n = mod(n, ndims(x));
    y = permute(x, circshift(1:ndims(x), -n));
  end
end
