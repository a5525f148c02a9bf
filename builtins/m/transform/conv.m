function c = conv(a, b, shape)
  % C = conv(A, B)
  % C = conv(A, B, SHAPE)
  %
  % The convolution of two vectors, which is also the product of two polynomials. SHAPE is 'full',
  % 'same' (the middle, as long as A) or 'valid' (the part that needs no padding).
  if nargin < 2
    print_usage();
  elseif ~isvector(a) || ~isvector(b)
    error('glame:conv:shape', 'conv: both arguments A and B must be vectors');
  elseif nargin < 3
    shape = 'full';
  elseif ~ischar(shape) || ~any(strcmpi(shape, {'full', 'same', 'valid'}))
    error('glame:conv:part', 'conv: SHAPE argument must be "full", "same", or "valid"');
  end
  c = conv2(a(:), b(:), shape);
  if numel(a) <= numel(b) && strcmpi(shape, 'full')
    wants_row = isrow(b);
  else
    wants_row = isrow(a);
  end
  if wants_row
    c = c.';
  end
end
