function y = pow2(x, e)
  % Y = pow2(X)
  % Y = pow2(X, E)
  %
  % 2 .^ X, or X .* 2 .^ E.
  narginchk(1, 2);
  if nargin == 1
    y = 2 .^ x;
  else
    y = x .* 2 .^ e;
  end
end
