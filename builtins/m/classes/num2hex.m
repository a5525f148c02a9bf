function text = num2hex(x)
  % TEXT = num2hex(X)
  %
  % The bits of each element of X as a row of hexadecimal digits.
  if nargin < 1
    print_usage();
  elseif ~isreal(x) || islogical(x)
    error('glame:arg:type', 'num2hex: X must be a real array');
  end
  width = numel(typecast(cast(0, class(x)), 'uint8'));
  bytes = reshape(typecast(swapbytes(x(:)), 'uint8'), 1, []);
  digits = '0123456789abcdef'(1 + [bitshift(bytes, -4); bitand(bytes, 15)]);
  text = reshape(digits, 2 * width, []).';
end
