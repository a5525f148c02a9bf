function y = realsqrt(x)
  % Y = realsqrt(X)
  %
  % sqrt(X), but an error where the result would be complex.
  narginchk(1, 1);
  y = sqrt(x);
  if iscomplex(y)
    error('glame:arg:complex', 'realsqrt: produced complex result');
  end
end
