function y = __pad__(name, x, n, fill, dim)
  % Y = __pad__(NAME, X, N, C, DIM)
  %
  % The work of prepad and postpad, whichever NAME says.
  if nargin < 4 || isempty(fill)
    fill = 0;
  end
  if nargin < 5
    dim = max([find(size(x) > 1, 1), 1]);
  end
  if ~isscalar(n) || n < 0 || ~isscalar(fill)
    error('glame:shape:size', '%s: N must be a non-negative scalar, and C a scalar', name);
  end
  old = size(x, dim);
  kept = min(old, n);
  if n == kept
    fill = x([]);
  end
  padding = size(x, 1:max(ndims(x), dim));
  padding(dim) = n - kept;
  subscripts = repmat({':'}, size(padding));
  padding = repmat(fill, padding);
  if strcmp(name, 'postpad')
    subscripts{dim} = 1:kept;
    y = cat(dim, x(subscripts{:}), padding);
  else
    subscripts{dim} = old - kept + 1:old;
    y = cat(dim, padding, x(subscripts{:}));
  end
end
