function r = range(x, varargin)
  % R = range(X)
  % R = range(X, DIM)
  %
  % The largest value along DIM less the smallest.
  narginchk(1, 2);
  r = max(x, [], varargin{:}) - min(x, [], varargin{:});
end
