function outs = __plot_map__(name, args, ~)
  % OUTS = __plot_map__(NAME, ARGS, NARGOUT)
  %
  % Makes the colour map of this name.
  count = [args, {256}]{1};
  if ~(isnumeric(count) && isscalar(count))
    error('glame:graphics:count', '%s: N must be a number', name);
  end
  count = double(count);
  t = (0:count - 1).' / max(count - 1, 1);
  switch name
    case 'lines'
      map = in_turn(__plot_colour_order__(), count);
    case 'prism'
      map = in_turn([1, 0, 0; 1, 0.5, 0; 1, 1, 0; 0, 1, 0; 0, 0, 1; 2 / 3, 0, 1], count);
    case {'hsv', 'colorcube'}
      map = abs(6 * (0:count - 1).' / count - [3, 2, 4]) .* [1, -1, -1] + [-1, 2, 2];
    case 'jet'
      map = 1.5 - abs(4 * t - [3, 2, 1]);
    case 'hot'
      map = heat(t);
    case 'bone'
      map = (7 * t + fliplr(heat(t))) / 8;
    case 'pink'
      map = sqrt((2 * t + heat(t)) / 3);
    case 'copper'
      map = t .* [1.25, 0.7812, 0.4975];
    otherwise
      stops = colour_stops(name);
      map = interp1(linspace(0, 1, rows(stops)).', stops, t);
  end
  outs = {min(max(reshape(map, [], 3), 0), 1)};
end

function map = in_turn(colours, count)
  map = colours(mod(0:count - 1, rows(colours)) + 1, :);
end

function map = heat(t)
  map = min(max((8 * t - [0, 3, 6]) ./ [3, 3, 2], 0), 1);
end

function stops = colour_stops(name)
  table.gray = [0, 0, 0; 1, 1, 1];
  table.cool = [0, 1, 1; 1, 0, 1];
  table.autumn = [1, 0, 0; 1, 1, 0];
  table.spring = [1, 0, 1; 1, 1, 0];
  table.summer = [0, 0.5, 0.4; 1, 1, 0.4];
  table.winter = [0, 0, 1; 0, 1, 0.5];
  table.viridis = [68, 1, 84; 59, 82, 139; 33, 145, 140; 94, 201, 98; 253, 231, 37] / 255;
  table.parula = [62, 38, 168; 46, 135, 247; 18, 190, 185; 200, 193, 41; 249, 251, 21] / 255;
  table.turbo = [48, 18, 59; 40, 188, 235; 164, 252, 60; 251, 126, 33; 122, 4, 3] / 255;
  table.default = table.viridis;
  stops = table.(name);
end
