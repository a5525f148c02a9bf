function x = hex2num(text, class_name)
  % X = hex2num(TEXT)
  % X = hex2num(TEXT, CLASS)
  %
  % The numbers whose bits the rows of TEXT spell in hexadecimal. Short rows are padded with zeros.
  if nargin < 1
    print_usage();
  elseif nargin < 2
    class_name = 'double';
  end
  width = 2 * numel(typecast(cast(0, class_name), 'uint8'));
  digits = char(text);
  digits(digits == ' ') = '0';
  if columns(digits) > width || ~all(isxdigit(digits(:)))
    error('glame:arg:value', 'hex2num: TEXT must hold at most %d hexadecimal digits', width);
  end
  digits(:, end + 1:width) = '0';
  bytes = uint8(hex2dec(reshape(digits.', 2, []).'));
  x = swapbytes(typecast(bytes, class_name))(:);
  if iscell(text)
    x = reshape(x, size(text));
  end
end
