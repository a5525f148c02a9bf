function q = idivide(x, y, rounding)
  % Q = idivide(X, Y)
  % Q = idivide(X, Y, 'fix' | 'floor' | 'ceil' | 'round')
  %
  % X ./ Y in an integer class, rounded as named: by default towards zero.
  narginchk(2, 3);
  if nargin < 3
    rounding = 'fix';
  end
  if ~isinteger(x) && ~isinteger(y)
    error('glame:arg:type', 'idivide: at least one input (X or Y) must be an integer type');
  end
  if ~any(strcmpi(rounding, {'fix', 'floor', 'ceil', 'round'}))
    error('glame:arg:option', 'idivide: the rounding must be fix, floor, ceil or round');
  end
  q = x ./ y;
  if strcmpi(rounding, 'round')
    return
  elseif any(x ~= fix(x), 'all') || any(y ~= fix(y), 'all') || fits_double(x) && fits_double(y)
    q = cast(feval(lower(rounding), double(x) ./ double(y)), class(q));
    return
  end
  % Without its remainder X divides exactly, even past the integers that a double holds.
  rest = rem(x, y);
  q = (x - rest) ./ y;
  is_negative = (x < 0) ~= (y < 0);
  if strcmpi(rounding, 'floor')
    q = q - (rest ~= 0 & is_negative);
  elseif strcmpi(rounding, 'ceil')
    q = q + (rest ~= 0 & ~is_negative);
  end
end

function tf = fits_double(x)
  tf = isfloat(x) || all(abs(x(:)) < flintmax);
end
