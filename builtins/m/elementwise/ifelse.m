function y = ifelse(varargin)
  % Y = ifelse(MASK, A, B)
  %
  % The same as merge.
  y = merge(varargin{:});
end
