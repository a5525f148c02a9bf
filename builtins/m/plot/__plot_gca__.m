function [ax, args] = __plot_gca__(args)
  % [AX, ARGS] = __plot_gca__(ARGS)
  %
  % The axes that a call names, first or as its Parent, or else the current ones, made if need be.
  % Their figure is marked as changed.
  ax = NaN;
  if ~isempty(args) && isscalar(args{1}) && __plot_is_handle__(args{1}) ...
     && strcmp(__plot_node__(args{1}, 'Type', 'axes'), 'axes')
    ax = args{1};
    args(1) = [];
  end
  for k = find(strcmpi(args(1:end - 1), 'parent'), 1)
    if __plot_is_handle__(args{k + 1})
      ax = args{k + 1};
      args(k:k + 1) = [];
    end
  end
  if ~strcmp(__plot_node__(ax, 'Type'), 'axes')
    fig = __plot_gcf__();
    ax = __plot_node__(fig, 'currentaxes', NaN);
    if isempty(__plot_node__(ax))
      ax = __plot_new__(fig, 'axes');
      __plot_put__(fig, 'currentaxes', ax);
    end
  end
  __plot_put__(__plot_node__(ax, 'Parent'), 'changed', true);
end
