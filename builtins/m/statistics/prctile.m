function q = prctile(x, p, varargin)
  % Q = prctile(X)
  % Q = prctile(X, P)
  % Q = prctile(X, P, DIM)
  %
  % The same as quantile, with P in per cent.
  narginchk(1, 3);
  if nargin < 2
    p = [];
  end
  q = quantile(x, double(p) / 100, varargin{:});
end
