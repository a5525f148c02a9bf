function [azimuth, elevation, r] = cart2sph(x, y, z)
  % [AZIMUTH, ELEVATION, R] = cart2sph(X, Y, Z)
  %
  % Spherical coordinates, in radians, from Cartesian ones.
  if nargin < 3
    print_usage();
  end
  r = hypot(hypot(x, y), z);
  azimuth = atan2(y, x) + zeros(size(r));
  elevation = atan2(z, hypot(x, y));
end
