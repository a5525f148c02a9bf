function texts = type(varargin)
  % type NAME ...
  % TEXTS = type(NAME, ...)
  %
  % Prints the text of each function, script or other file, or returns the texts in a cell.
  if nargin < 1
    print_usage();
  end
  found = cellfun(@text_of, varargin, 'UniformOutput', false);
  if nargout > 0
    texts = found;
  else
    printf('%s\n', found{:});
  end
end

function text = text_of(name)
  file = which(name);
  if isfile(name)
    text = fileread(name);
  elseif isfile(file)
    text = sprintf('%s is the user-defined function defined from: %s\n\n%s', name, file, ...
                   fileread(file));
  elseif ~isempty(file)
    text = sprintf('%s is a %s', name, file);
  else
    error('glame:io:open', 'type: ''%s'' undefined', name);
  end
end
