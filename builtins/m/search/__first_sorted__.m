function [values, positions] = __first_sorted__(caller, direction, x, count, varargin)
  % [VALUES, POSITIONS] = __first_sorted__(CALLER, DIRECTION, X, K, DIM)
  %
  % The first K elements along DIM when X is sorted in DIRECTION, with NaN last.
  if ~isscalar(count) || ~isindex(count + 1)
    error('glame:arg:value', '%s: K must be a non-negative integer', caller);
  end
  dim = __dimension__(caller, x, varargin{:});
  [values, positions] = sort(x, dim, direction);
  if any(isnan(x(:)))
    [~, order] = sort(isnan(values), dim);
    [places{1:ndims(x)}] = ind2sub(size(x), reshape(1:numel(x), size(x)));
    places{dim} = order;
    moved = sub2ind(size(x), places{:});
    values = values(moved);
    positions = positions(moved);
  end
  kept = repmat({':'}, 1, max(ndims(x), dim));
  kept{dim} = 1:min(count, size(x, dim));
  values = values(kept{:});
  positions = positions(kept{:});
end
