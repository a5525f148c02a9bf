function y = center(x, varargin)
  % Y = center(X)
  % Y = center(X, DIM)
  %
  % X less its mean along DIM.
  narginchk(1, 2);
  if isinteger(x)
    x = double(x);
  end
  y = x - mean(x, __dimension__('center', x, varargin{:}));
end
