function [x, y, z] = pol2cart(theta, r, z)
  % [X, Y] = pol2cart(THETA, R)
  % [X, Y, Z] = pol2cart(THETA, R, Z)
  %
  % Polar or cylindrical coordinates as Cartesian ones.
  narginchk(2, 3);
  x = r .* cos(theta);
  y = r .* sin(theta);
  if nargin > 2 && isscalar(z)
    z = repmat(z, size(x));
  end
end
