function pixels = __plot_size__(fig)
  % PIXELS = __plot_size__(FIG)
  %
  % The width and height of a figure on a screen.
  node = __plot_properties__(fig);
  units = struct('normalized', [1920, 1080], 'inches', 96, 'centimeters', 96 / 2.54, ...
                 'points', 96 / 72);
  pixels = node.position(3:4)(:).';
  if isfield(units, node.units) && ~isempty(__plot_node__(fig, 'position'))
    pixels = pixels .* units.(node.units);
  end
  if any(pixels < 50 | pixels > 10000)
    pixels = __plot_defaults__('figure').position(3:4);
  end
  pixels = round(pixels);
end
