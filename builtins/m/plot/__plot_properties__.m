function node = __plot_properties__(h)
  % NODE = __plot_properties__(H)
  %
  % All properties of a live node: its own, then defaults set in the root, then built-in ones.
  own = __plot_node__(h);
  node = __plot_defaults__(own.Type);
  prefix = ['default', own.Type];
  root = __plot_node__(0);
  for name = fieldnames(root).'
    if strncmp(name{1}, prefix, numel(prefix)) && numel(name{1}) > numel(prefix)
      node.(name{1}(numel(prefix) + 1:end)) = root.(name{1});
    end
  end
  for name = fieldnames(own).'
    node.(name{1}) = own.(name{1});
  end
end
