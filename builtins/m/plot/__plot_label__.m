function outs = __plot_label__(name, args, ~)
  % OUTS = __plot_label__(NAME, ARGS, NARGOUT)
  %
  % Carries out title, the axis labels and text.
  if any(strcmp(name, {'sgtitle', 'suptitle'}))
    [given, args] = __plot_data__(args, mod(numel(args), 2) == 0);
    h = __plot_part__(__plot_gcf__(given{:}), 'title', 'text');
  elseif numel(args) > 1 && __plot_is_handle__(args{1}) && isscalar(args{1}) ...
         && any(strcmp(__plot_node__(args{1}, 'Type'), {'legend', 'colorbar'}))
    h = __plot_part__(args{1}, 'label', 'text');
    args(1) = [];
  else
    [ax, args] = __plot_gca__(args);
    if strcmp(name, 'text')
      outs = {__plot_handle__(add_texts(ax, args))};
      return;
    end
    h = __plot_part__(ax, name, 'text');
  end
  if mod(numel(args), 2) == 0
    args = [{[cellstr(args{1})(:); cellstr(args{2})(:)]}, args(3:end)];  % with a subtitle
  end
  __plot_apply__(h, [{'string'}, args]);
  outs = {__plot_handle__(h)};
end

function handles = add_texts(ax, args)
  [place, args] = __plot_data__(args, 3);
  if isempty(place)
    handles = __plot_new__(ax, 'text');
    __plot_apply__(handles, args);
    return;
  end
  place = cellfun(@(part) part(:), __plot_columns__('text', place), 'UniformOutput', false);
  place = [place{:}];
  place(:, end + 1:3) = 0;
  strings = args(1);
  if rows(place) > 1
    strings = cellstr(args{1});
  end
  handles = zeros(rows(place), 1);
  for k = 1:numel(handles)
    handles(k) = __plot_new__(ax, 'text', 'position', place(k, :));
    __plot_apply__(handles(k), [{'string'}, strings(min(k, end)), args(2:end)]);
  end
end
