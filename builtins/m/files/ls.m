function names = ls(varargin)
  % ls
  % ls PATTERN
  % NAMES = ls(...)
  %
  % Lists the files that dir finds, without hidden ones. As an output, one to a row.
  entries = dir(varargin{:});
  found = {entries.name};
  found(strncmp(found, '.', 1)) = [];
  if nargout > 0
    names = char(found);
  elseif ~isempty(found)
    printf('%s\n', found{:});
  end
end
