function text = list_in_columns(items, width, prefix)
% TEXT = list_in_columns(ITEMS)
% TEXT = list_in_columns(ITEMS, WIDTH, PREFIX)
%
% The strings in ITEMS, set down columns in lines of at most WIDTH characters, by default 80.
  if nargin < 1
    print_usage();
  end
  if nargin < 2 || isempty(width)
    width = 80;
  end
  if nargin < 3
    prefix = '';
  end
  items = cellstr(items);
  pitch = max([0; cellfun('length', items(:))]) + 2;
  line_count = ceil(numel(items) / max(floor((width - numel(prefix)) / pitch), 1));
  lines = cell(1, line_count);
  for k = 1:line_count
    row = items(k:line_count:end);
    lines{k} = [prefix, sprintf(sprintf('%%-%ds', pitch), row{1:end - 1}), row{end}];
  end
  text = [strjoin(lines, "\n"), "\n"];
end
