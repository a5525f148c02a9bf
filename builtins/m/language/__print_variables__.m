function __print_variables__(heading, variables)
  % __print_variables__(HEADING, VARIABLES)
  %
  % The table that whos prints.
  width = max([4, cellfun('length', {variables.name})]);
  row = sprintf('  %%-6s %%-%ds %%12s %%14s  %%-6s  %%s\\n', width);
  printf('%s:\n\n', heading);
  printf(row, 'Attr', 'Name', 'Size', 'Bytes', 'Device', 'Class');
  printf(row, '====', '====', '====', '=====', '======', '=====');
  elements = 0;
  for k = 1:numel(variables)
    entry = variables(k);
    marks = 'cg';
    marks(~[entry.complex, entry.('global')]) = ' ';
    shape = sprintf('%dx', entry.size);
    printf(row, marks, entry.name, shape(1:end-1), sprintf('%d', entry.bytes), entry.device, ...
           entry.class);
    elements = elements + prod(entry.size);
  end
  printf('\nTotal is %d elements using %d bytes\n\n', elements, sum([variables.bytes]));
end
