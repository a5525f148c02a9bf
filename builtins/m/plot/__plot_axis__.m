function outs = __plot_axis__(~, args, wanted)
  % OUTS = __plot_axis__(NAME, ARGS, NARGOUT)
  %
  % Carries out axis.
  [ax, args] = __plot_gca__(args);
  for arg = args
    if ischar(arg{1})
      apply_word(ax, lower(arg{1}));
    else
      for k = 1:numel(arg{1}) / 2
        __plot_apply__(ax, {['xyzc'(k), 'lim'], arg{1}(2 * k - 1:2 * k)});
      end
    end
  end
  outs = {};
  if wanted > 0
    outs = {limits(ax)};
  end
end

function row = limits(ax)
  node = __plot_properties__(ax);
  series = __plot_series__(ax);
  row = [];
  for letter = 'xyz'(1:2 + (node.view(2) ~= 90))
    row = [row, __plot_limits__(node, series, letter)];
  end
end

function apply_word(ax, word)
  free = {'xlim', [-Inf, Inf], 'ylim', [-Inf, Inf], 'zlim', [-Inf, Inf]};
  switch word
    case {'on', 'off'}
      __plot_put__(ax, 'visible', word);
    case {'equal', 'square', 'normal'}
      __plot_put__(ax, 'aspect', word);
    case 'image'
      __plot_put__(ax, 'aspect', 'equal', 'tight', 'on', free{:});
    case 'tight'
      __plot_put__(ax, 'tight', 'on', free{:});
    case 'auto'
      __plot_put__(ax, 'tight', 'off', free{:});
    case 'manual'
      __plot_axis__('axis', {ax, limits(ax)}, 0);
    case 'ij'
      __plot_put__(ax, 'ydir', 'reverse');
    case 'xy'
      __plot_put__(ax, 'ydir', 'normal');
    otherwise
      __plot_ignore__(['axis ', word]);
  end
end
