function names = properties(object)
  % NAMES = properties(OBJECT)
  %
  % The names of an object's public properties, in a cell column.
  if nargin < 1
    print_usage();
  end
  switch class(object)
    case 'containers.Map'
      names = {'Count'; 'KeyType'; 'ValueType'};
    case 'MException'
      names = {'message'; 'identifier'; 'stack'};
    case 'inputParser'
      names = {'CaseSensitive'; 'FunctionName'; 'KeepUnmatched'; 'PartialMatching'
               'StructExpand'; 'Parameters'; 'Results'; 'Unmatched'; 'UsingDefaults'};
    otherwise
      names = cell(0, 1);
  end
end
