function y = bitcmp(x, width)
  % Y = bitcmp(X)
  % Y = bitcmp(X, WIDTH)
  %
  % The complement of the bits of X, or of its low WIDTH bits. A double has 53, and a single 24.
  narginchk(1, 2);
  if isfloat(x)
    mask = flintmax(class(x)) - 1;
  elseif ~isinteger(x)
    error('glame:arg:type', 'bitcmp: X must be numeric');
  elseif intmin(x) < 0
    mask = cast(-1, class(x));
  else
    mask = intmax(x);
  end
  if nargin == 2
    mask = bitshift(mask, 0, width);
  end
  y = bitxor(bitand(x, mask), mask);
end
