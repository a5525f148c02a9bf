function [theta, r, z] = cart2pol(x, y, z)
  % [THETA, R] = cart2pol(X, Y)
  % [THETA, R, Z] = cart2pol(X, Y, Z)
  %
  % Cartesian coordinates as polar or cylindrical ones.
  narginchk(2, 3);
  theta = atan2(y, x);
  r = hypot(x, y);
  if nargin > 2 && isscalar(z)
    z = repmat(z, size(r));
  end
end
