function [least, most] = bounds(x, varargin)
  % [LEAST, MOST] = bounds(X)
  % [LEAST, MOST] = bounds(X, DIM)
  % [LEAST, MOST] = bounds(X, 'all')
  %
  % The smallest and largest values along DIM.
  if nargin < 1
    print_usage();
  elseif nargin > 1
    varargin = [{[]}, varargin];
  end
  least = min(x, varargin{:});
  most = max(x, varargin{:});
end
