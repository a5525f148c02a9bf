function [chosen, groups] = __distinct__(x, options)
  % [CHOSEN, GROUPS] = __distinct__(X, OPTIONS)
  %
  % The number of one row of X for each distinct row, and for each row its place in CHOSEN.
  if rows(x) == 0
    chosen = zeros(0, 1);
    groups = chosen;
    return
  elseif iscolumn(x)
    [x, order] = sort(x);
  else
    [x, order] = sortrows(x);
  end
  if iscell(x)
    changes = ~all(strcmp(x(1:end - 1, :), x(2:end, :)) | both_empty(x), 2);
  else
    changes = any(x(1:end - 1, :) ~= x(2:end, :), 2);
  end
  if options.last
    chosen = order([changes; true]);
  else
    chosen = order([true; changes]);
  end
  if nargout > 1
    groups = order;
    groups(order) = cumsum([1; changes]);
  end
  if options.stable
    [chosen, by_position] = sort(chosen);
    if nargout > 1
      by_position(by_position) = 1:numel(chosen);
      groups = by_position(groups);
    end
  end
end

% strcmp tells a 0 by 0 string from a 1 by 0 one, but they are the same member.
function tf = both_empty(x)
  is_empty = cellfun('isempty', x);
  tf = is_empty(1:end - 1, :) & is_empty(2:end, :);
end
