function y = reallog(x)
  % Y = reallog(X)
  %
  % log(X), but an error where the result would be complex.
  narginchk(1, 1);
  y = log(x);
  if iscomplex(y)
    error('glame:arg:complex', 'reallog: produced complex result');
  end
end
