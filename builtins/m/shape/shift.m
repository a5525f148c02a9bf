function y = shift(x, count, varargin)
  % Y = shift(X, COUNT)
  % Y = shift(X, COUNT, DIM)
  %
  % The older name of circshift along one dimension.
  if nargin < 2
    print_usage();
  elseif ~isscalar(count)
    error('glame:arg:value', 'shift: B must be an integer');
  end
  y = circshift(x, count, varargin{:});
end
