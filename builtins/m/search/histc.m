function [counts, bins] = histc(x, edges, dim)
  % [N, BIN] = histc(X, EDGES)
  % [N, BIN] = histc(X, EDGES, DIM)
  %
  % N(K) counts the X along DIM with EDGES(K) <= X < EDGES(K + 1); the last counts those equal to
  % the last edge. BIN is the K of each element, or 0 if it is outside.
  if nargin < 2
    print_usage();
  elseif iscomplex(x) || iscomplex(edges)
    error('glame:search:class', 'histc: X and EDGES must be real-valued, not complex');
  end
  if nargin < 3
    dim = max([find(size(x) > 1, 1), 1]);
  end
  edges = edges(:);
  if ~issorted(edges)
    warning('glame:search:edges', 'histc: edge values not sorted on input');
    edges = sort(edges);
  end
  bins = lookup(edges, x);
  if ~isempty(edges)
    bins(~(x <= edges(end))) = 0;
  end
  dims = size(x, 1:max(ndims(x), dim));
  before = prod(dims(1:dim - 1));
  after = prod(dims(dim + 1:end));
  folded = reshape(bins, before, dims(dim), after);
  positions = (1:before)' + before * (folded - 1 + numel(edges) * vec(0:after - 1, 3));
  dims(dim) = numel(edges);
  counts = reshape(__accumulate__(positions(folded > 0), 1, prod(dims)), dims);
end
