function mask = __bit_mask__(caller, x, position)
  % MASK = __bit_mask__(CALLER, X, POSITION)
  %
  % Numbers of the class of X with only the bit at POSITION set, counting the lowest as 1.
  if isinteger(x)
    width = round(log2(double(intmax(class(x))) + 1));
  elseif isfloat(x)
    width = log2(flintmax(class(x)));
  else
    error('glame:arg:type', '%s: invalid class %s', caller, class(x));
  end
  if any(position(:) < 1 | position(:) > width | position(:) ~= fix(position(:)))
    error('glame:arg:value', '%s: N must be in the range [1,%d]', caller, width);
  end
  mask = cast(2 .^ (double(position) - 1), class(x));
end
