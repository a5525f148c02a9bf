function zi = interp2(varargin)
  % ZI = interp2(X, Y, Z, XI, YI)
  % ZI = interp2(Z, XI, YI)
  % ZI = interp2(Z, N)
  % ZI = interp2(Z)
  % ZI = interp2(..., METHOD)
  % ZI = interp2(..., METHOD, FILL)
  %
  % Interpolates Z, given on a grid, at XI and YI: points of one size, or a row and a column that
  % span a grid. N halves every interval that many times. METHOD is 'linear' (the default),
  % 'nearest', 'pchip', 'cubic' or 'spline'. Points outside the grid give FILL, by default NA.
  count = min([find(cellfun(@ischar, varargin), 1) - 1, nargin]);
  options = {'linear', NA};
  options(1:nargin - count) = varargin(count + 1:end);
  if ~any(count == [1, 2, 3, 5]) || numel(options) > 2
    print_usage();
  end
  [x, y, z, xi, yi] = read_data(varargin(1:count));
  method = regexprep(lower(options{1}), '^\*?(bi)?', '');
  if isrow(xi) && iscolumn(yi) || iscolumn(xi) && isrow(yi)
    zi = along(x, along(y, z, yi(:), method).', xi(:), method).';
    [xi, yi] = meshgrid(xi, yi);
  elseif size_equal(xi, yi)
    zi = reshape(at_points(x, y, z, xi(:), yi(:), method), size(xi));
  else
    error('glame:shape:size', 'interp2: XI and YI must be matrices of equal size');
  end
  zi(xi < min(x) | xi > max(x) | yi < min(y) | yi > max(y)) = options{2};
end

function [x, y, z, xi, yi] = read_data(data)
  z = data{1 + 2 * (numel(data) == 5)};
  if ~ismatrix(z) || any(size(z) < 2)
    error('glame:shape:size', 'interp2: Z must be a matrix of at least 2 by 2');
  end
  x = 1:columns(z);
  y = 1:rows(z);
  if numel(data) < 3
    step = 2 ^ -[data{2:end}, 1](1);
    xi = 1:step:columns(z);
    yi = (1:step:rows(z)).';
  else
    [xi, yi] = data{end - 1:end};
  end
  if numel(data) == 5
    [x, y] = data{1:2};
  end
  if size_equal(x, y, z)
    x = x(1, :);
    y = y(:, 1);
  elseif numel(x) ~= columns(z) || numel(y) ~= rows(z)
    error('glame:shape:size', 'interp2: X and Y size must match the dimensions of Z');
  end
end

function values = along(knots, columns_of_values, points, method)
  values = interp1(knots(:), columns_of_values, points, method, 'extrap');
end

% In X, every method but pchip is linear in the data, so its weights serve for all the points.
function values = at_points(x, y, z, xi, yi, method)
  sections = along(y, z, yi, method);
  if any(strcmp(method, {'pchip', 'cubic'}))
    values = arrayfun(@(k) along(x, sections(k, :).', xi(k), method), 1:numel(xi));
  else
    values = sum(sections .* along(x, eye(numel(x)), xi, method), 2);
  end
end
