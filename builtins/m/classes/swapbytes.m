function y = swapbytes(x)
  % Y = swapbytes(X)
  %
  % X with the bytes of each element in reverse order.
  if nargin < 1
    print_usage();
  elseif ~isnumeric(x) || ~isreal(x)
    error('glame:class:convert', 'swapbytes: X must be a real numeric array');
  end
  bytes = reshape(typecast(x(:), 'uint8'), sizeof(cast(0, class(x))), numel(x));
  bytes = bytes(end:-1:1, :);
  y = reshape(typecast(bytes(:), class(x)), size(x));
end
