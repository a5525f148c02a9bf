function outs = __plot_find__(name, args, ~)
  % OUTS = __plot_find__(NAME, ARGS, NARGOUT)
  %
  % Carries out findobj, findall and allchild.
  [roots, pairs] = __plot_data__(args, 1);
  roots = [roots, {0}]{1};
  if strcmp(name, 'allchild')
    found = children(roots(1));
  else
    found = descendants(roots);
  end
  for k = 2:2:numel(pairs)
    found = found(arrayfun(@(h) matches(h, lower(pairs{k - 1}), pairs{k}), found));
  end
  outs = {__plot_handle__(found(:))};
end

function found = children(h)
  found = fliplr(__plot_children__(h));
  found = found(arrayfun(@(child) isempty(__plot_node__(child, 'role')), found));
end

function found = descendants(roots)
  found = [];
  for h = roots(:).'
    if ~isempty(__plot_node__(h))
      found = [found, h, descendants(children(h))];
    end
  end
end

function tf = matches(h, name, value)
  node = __plot_properties__(h);
  if strcmp(name, 'type')
    tf = strcmpi(node.Type, value);
  elseif strcmp(name, '-property')
    tf = isfield(node, lower(value));
  else
    tf = isfield(node, name) && (isequal(node.(name), value) ...
                                 || isequal(node.(name), __plot_colour__(value)) ...
                                    && ~isempty(node.(name)));
  end
end
