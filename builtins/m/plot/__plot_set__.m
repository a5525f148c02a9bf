function outs = __plot_set__(~, args, ~)
  % OUTS = __plot_set__(NAME, ARGS, NARGOUT)
  %
  % Carries out set.
  pairs = args(2:end);
  if ~isempty(pairs) && isstruct(pairs{1})
    pairs = [reshape([fieldnames(pairs{1}), struct2cell(pairs{1})].', 1, []), pairs(2:end)];
  end
  for k = 1:numel(args{1})
    h = args{1}(k);
    if numel(pairs) == 2 && iscell(pairs{1})
      __plot_apply__(h, reshape([pairs{1}(:).'; pairs{2}(min(k, end), :)], 1, []));
    else
      __plot_apply__(h, pairs);
    end
    while h < 0
      h = __plot_node__(h, 'Parent', 0);
    end
    __plot_put__(h, 'changed', true);
  end
  outs = {};
end
