function y = merge(mask, if_true, if_false)
  % Y = merge(MASK, A, B)
  %
  % A where MASK is true and B elsewhere. A scalar MASK chooses between any two values.
  if nargin < 3
    print_usage();
  elseif ~(islogical(mask) || isnumeric(mask))
    error('glame:arg:type', 'merge: first argument must be logical');
  end
  if isscalar(mask) && mask
    y = if_true;
  elseif isscalar(mask)
    y = if_false;
  else
    [differ, mask, if_true, y] = common_size(logical(mask), if_true, if_false);
    if differ
      error('glame:shape:size', 'merge: MASK, TVAL, and FVAL dimensions must match');
    end
    y(mask) = if_true(mask);
  end
end
