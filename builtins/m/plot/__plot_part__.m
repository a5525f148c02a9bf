function h = __plot_part__(owner, role, type)
  % H = __plot_part__(OWNER, ROLE, TYPE)
  %
  % The one title, label, legend or colour bar of a node, made if need be.
  h = __plot_node__(owner, role, NaN);
  if isempty(__plot_node__(h))
    h = __plot_new__(owner, type, 'role', role);
    __plot_put__(owner, role, h);
  end
end
