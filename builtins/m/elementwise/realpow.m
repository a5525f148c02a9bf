function z = realpow(x, y)
  % Z = realpow(X, Y)
  %
  % X .^ Y, but an error where the result would be complex.
  narginchk(2, 2);
  z = x .^ y;
  if iscomplex(z)
    error('glame:arg:complex', 'realpow: produced complex result');
  end
end
