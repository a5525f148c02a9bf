function xs = samples(types, shapes)
  % Small whole numbers, with zeros and ties, in each type and shape. A type may start with
  % 'complex '; 'all' stands for every type.
  if ischar(types)
    types = {'double', 'single', 'complex double', 'complex single', 'int8', 'int16', 'int32', ...
             'int64', 'uint8', 'uint16', 'uint32', 'uint64', 'logical'};
  end
  xs = {};
  for type = types
    for shape = shapes
      x = randi([-4 4], shape{1});
      if strncmp(type{1}, 'complex', 7)
        x = x + 1i * randi([1 4], shape{1}) .* (x ~= 0);
      end
      xs{end + 1} = feval(strrep(type{1}, 'complex ', ''), x);
    end
  end
end
