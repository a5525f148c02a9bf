function y = repelem(x, varargin)
  % Y = repelem(V, N)
  % Y = repelem(X, R1, R2, ...)
  %
  % Each element of X repeated R1 times down, R2 times across, and so on. A count is a scalar, or
  % a vector with one entry for each position along its dimension.
  if nargin < 2
    print_usage();
  end
  counts = varargin;
  if nargin == 2
    if isrow(x)
      counts = {1, varargin{1}};
    elseif ~iscolumn(x)
      error('glame:shape:size', 'repelem: a matrix needs a count for each dimension');
    end
  end
  subscripts = repmat({':'}, 1, max(ndims(x), numel(counts)));
  for dim = 1:numel(counts)
    subscripts{dim} = repeated_positions(size(x, dim), double(counts{dim}));
  end
  y = x(subscripts{:});
end

function positions = repeated_positions(n, counts)
  if ~isscalar(counts) && (numel(counts) ~= n || (n > 0 && ~isvector(counts)))
    error('glame:shape:size', 'repelem: counts must be scalars or have one entry a position');
  elseif any(counts < 0 | counts ~= fix(counts))
    error('glame:shape:size', 'repelem: counts must be non-negative integers');
  end
  if isscalar(counts)
    positions = repmat(1:n, counts, 1)(:);
  else
    positions = lookup(cumsum(counts(:)), 0:sum(counts(:)) - 1) + 1;
  end
end
