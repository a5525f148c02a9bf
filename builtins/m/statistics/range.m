function r = range(x, varargin)
  % R = range(X)
  % R = range(X, DIM)
  %
  % The largest value along DIM less the smallest.
  narginchk(1, 2);
  dim = __dimension__('range', x, varargin{:});
  r = max(x, [], dim) - min(x, [], dim);
end
