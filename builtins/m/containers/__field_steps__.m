function steps = __field_steps__(caller, parts)
  % STEPS = __field_steps__(CALLER, PARTS)
  %
  % The index chain that the arguments of getfield or setfield describe.
  is_name = cellfun('isclass', parts, 'char');
  if ~all(is_name | cellfun('isclass', parts, 'cell'))
    error('glame:struct:index', '%s: invalid index', caller);
  end
  types = {'()', '.'};
  steps = struct('type', types(is_name + 1), 'subs', parts);
end
