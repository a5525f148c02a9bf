function [x, y, z] = cylinder(radii, n)
  % [X, Y, Z] = cylinder()
  % [X, Y, Z] = cylinder(RADII)
  % [X, Y, Z] = cylinder(RADII, N)
  %
  % Rings of N faces, by default 20, with the given RADII at heights from 0 to 1.
  if nargin < 1
    radii = 1;
  end
  if nargin < 2
    n = 20;
  end
  if isscalar(radii)
    radii = [radii, radii];
  end
  turn = linspace(0, 2 * pi, n + 1);
  x = radii(:) * cos(turn);
  y = radii(:) * sin(turn);
  z = linspace(0, 1, numel(radii)).' * ones(1, n + 1);
  if nargout == 0
    surf(x, y, z);
    clear x
  end
end
