function outs = __plot_view__(~, args, wanted)
  % OUTS = __plot_view__(NAME, ARGS, NARGOUT)
  %
  % Carries out view.
  [ax, args] = __plot_gca__(args);
  angles = [args{:}];
  if isscalar(angles)
    angles = {[0, 90], [-37.5, 30]}{angles - 1};
  elseif numel(angles) == 3
    angles = [atan2(angles(1), -angles(2)), atan2(angles(3), norm(angles(1:2)))] * 180 / pi;
  end
  if ~isempty(angles)
    __plot_apply__(ax, {'view', angles});
  end
  outs = {__plot_node__(ax, 'view', [0, 90])};
  if wanted > 1
    outs = num2cell(outs{1});
  end
end
