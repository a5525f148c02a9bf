function [x, y, z] = peaks(x, y)
  % Z = peaks()
  % Z = peaks(N)
  % Z = peaks(X, Y)
  % [X, Y, Z] = peaks(...)
  %
  % A sample surface made of Gaussians, on an N by N grid from -3 to 3 or at the given points.
  if nargin < 1
    x = 49;
  end
  if nargin < 2
    if isscalar(x)
      x = linspace(-3, 3, x);
    end
    y = x;
  end
  if isvector(x) && isvector(y)
    [x, y] = meshgrid(x, y);
  end
  z = 3 * (1 - x).^2 .* exp(-x.^2 - (y + 1).^2) ...
      - 10 * (x / 5 - x.^3 - y.^5) .* exp(-x.^2 - y.^2) - exp(-(x + 1).^2 - y.^2) / 3;
  if nargout == 0
    surf(x, y, z);
    clear x
  elseif nargout == 1
    x = z;
  end
end
