function y = nthroot(x, n)
  % Y = nthroot(X, N)
  %
  % The real Nth root of each element. N must be an odd integer where X is negative.
  narginchk(2, 2);
  if ~isreal(x) || ~isreal(n)
    error('glame:arg:complex', 'nthroot: X and N must be real');
  end
  if any(n(:) == 0)
    error('glame:arg:value', 'nthroot: N must not be zero');
  end
  if any(x < 0 & mod(n, 2) ~= 1, 'all')
    error('glame:arg:value', 'nthroot: N must be an odd integer if X contains negative values');
  end
  if ~isfloat(x)
    x = double(x);
  end
  if ~isfloat(n)
    n = double(n);
  end
  if isscalar(n) && n == 3
    y = cbrt(x);
  elseif isscalar(n) && n < 0
    y = 1 ./ nthroot(x, -n);
  else
    y = (1 - 2 * (x < 0)) .* abs(x) .^ (1 ./ n);
    % 1 ./ N was rounded. A Newton step mends that, so that whole roots are exact.
    better = y - (y - x ./ y .^ (n - 1)) ./ n;
    is_better = abs(better .^ n - x) < abs(y .^ n - x) & n == fix(n);
    y(is_better) = better(is_better);
  end
end
