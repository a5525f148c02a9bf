function bits = bitget(x, position)
  % BITS = bitget(X, POSITION)
  %
  % Whether the bit of X at POSITION is set, counting the lowest as 1.
  if nargin < 2
    print_usage();
  end
  bits = bitand(x, __bit_mask__('bitget', x, position)) ~= 0;
end
