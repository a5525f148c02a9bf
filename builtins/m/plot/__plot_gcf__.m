function fig = __plot_gcf__(number)
  % FIG = __plot_gcf__()
  % FIG = __plot_gcf__(NUMBER)
  %
  % The current figure, or the one with this number, which becomes current. It is made if need be.
  if nargin == 0
    number = __plot_node__(0, 'currentfigure', 1);
    if isempty(__plot_node__(number))
      figures = [1, __plot_children__(0)];
      number = figures(end);
    end
  end
  fig = number;
  if isempty(__plot_node__(fig))
    __plot_new__(0, fig, 'number', fig);
  end
  __plot_put__(0, 'currentfigure', fig);
end
