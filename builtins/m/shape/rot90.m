function y = rot90(x, k)
  % Y = rot90(X)
  % Y = rot90(X, K)
  %
  % X turned anticlockwise by K quarter turns, by default one. Each page turns by itself.
  if nargin < 1
    print_usage();
  elseif nargin < 2
    k = 1;
  elseif ~(isscalar(k) && isreal(k) && isfinite(k) && k == fix(k))
    error('glame:shape:turns', 'rot90: K must be a scalar integer');
  end
  swapped = [2, 1, 3:ndims(x)];
  switch mod(k, 4)
    case 0
      y = x;
    case 1
      y = flipud(permute(x, swapped));
    case 2
      y = flipud(fliplr(x));
    case 3
      y = fliplr(permute(x, swapped));
  end
end
