function [values, positions] = mink(x, count, varargin)
  % [VALUES, POSITIONS] = mink(X, K)
  % [VALUES, POSITIONS] = mink(X, K, DIM)
  %
  % The K smallest elements along DIM, smallest first.
  narginchk(2, 3);
  [values, positions] = __first_sorted__('mink', 'ascend', x, count, varargin{:});
end
