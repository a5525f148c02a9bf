function orders = orders_up_to(words)
  % ORDERS = orders_up_to(WORDS)
  %
  % Orders that double up to the first word of a command line, by default 16384.

  largest = 16384;
  if ~isempty(words)
    largest = str2double(words{1});
  end
  if ~(isfinite(largest) && largest >= 1 && largest == fix(largest))
    error('glame:scripts:size', 'the size must be a positive whole number');
  end
  orders = largest;
  while orders(1) >= 512
    orders = [ceil(orders(1) / 2), orders];
  end
end
