function [a, b] = __set_operands__(name, a, b, by_rows)
  % [A, B] = __set_operands__(NAME, A, B, BY_ROWS)
  %
  % Checks the two sets of the function NAME. Beside a cell array, text becomes a cell too.
  if iscell(a) || iscell(b)
    a = as_strings(name, a);
    b = as_strings(name, b);
  elseif ~is_plain(a) || ~is_plain(b)
    error('glame:search:class', '%s: A and B must be arrays or cell arrays of strings', name);
  end
  if by_rows && ~(ismatrix(a) && ismatrix(b))
    error('glame:search:ndims', '%s: A and B must be 2-dimensional matrices', name);
  elseif by_rows && columns(a) ~= columns(b)
    if isempty(a)
      a = a([]);
    elseif isempty(b)
      b = b([]);
    else
      error('glame:search:size', '%s: number of columns in A and B must match', name);
    end
  end
end

function tf = is_plain(x)
  tf = isnumeric(x) || islogical(x) || ischar(x);
end

function x = as_strings(name, x)
  if ischar(x) && rows(x) <= 1
    x = {x};
  elseif ischar(x)
    x = cellstr(x);
  elseif isempty(x) && ~iscell(x)
    x = {};
  elseif ~iscellstr(x)
    error('glame:search:class', ...
          '%s: cell array of strings cannot be combined with a nonstring value', name);
  end
end
