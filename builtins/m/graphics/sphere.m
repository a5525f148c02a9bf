function [x, y, z] = sphere(n)
  % [X, Y, Z] = sphere()
  % [X, Y, Z] = sphere(N)
  %
  % The corners of N by N faces, by default 20 by 20, that cover the unit sphere.
  if nargin < 1
    n = 20;
  end
  [longitude, latitude] = meshgrid(linspace(0, 2 * pi, n + 1), linspace(-pi / 2, pi / 2, n + 1));
  x = cos(latitude) .* cos(longitude);
  y = cos(latitude) .* sin(longitude);
  z = sin(latitude);
  if nargout == 0
    surf(x, y, z);
    clear x
  end
end
