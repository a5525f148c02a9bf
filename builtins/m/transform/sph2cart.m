function [x, y, z] = sph2cart(azimuth, elevation, r)
  % [X, Y, Z] = sph2cart(AZIMUTH, ELEVATION, R)
  %
  % Cartesian coordinates from spherical ones, in radians.
  if nargin < 3
    print_usage();
  end
  x = r .* cos(elevation) .* cos(azimuth);
  y = r .* cos(elevation) .* sin(azimuth);
  z = r .* sin(elevation) + zeros(size(x));
end
