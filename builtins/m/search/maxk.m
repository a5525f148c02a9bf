function [values, positions] = maxk(x, count, varargin)
  % [VALUES, POSITIONS] = maxk(X, K)
  % [VALUES, POSITIONS] = maxk(X, K, DIM)
  %
  % The K largest elements along DIM, largest first.
  narginchk(2, 3);
  [values, positions] = __first_sorted__('maxk', 'descend', x, count, varargin{:});
end
