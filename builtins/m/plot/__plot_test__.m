function outs = __plot_test__(name, args, ~)
  % OUTS = __plot_test__(NAME, ARGS, NARGOUT)
  %
  % Carries out ishandle and its relatives.
  if strcmp(name, 'have_window_system')
    outs = {__gnuplot_display__()};
  elseif strcmp(name, 'ishold')
    outs = {strcmp(__plot_node__(__plot_gca__(args), 'nextplot'), 'add')};
  elseif isempty(args) || ~isnumeric(args{1}) || ~isreal(args{1})
    outs = {false};
  else
    types = arrayfun(@(h) __plot_node__(h, 'Type', ''), args{1}, 'UniformOutput', false);
    if any(strcmp(name, {'isfigure', 'isaxes'}))
      outs = {strcmp(types, name(3:end))};
    elseif numel(args) > 1
      outs = {strcmpi(types, args{2})};
    else
      outs = {~strcmp(types, '')};
    end
  end
end
