function entries = dir(pattern)
  % dir
  % dir PATTERN
  % ENTRIES = dir(...)
  %
  % The files in a folder, or those that match a pattern. As an output, a struct column of name,
  % folder, date, bytes, isdir and datenum.
  if nargin < 1
    pattern = '.';
  end
  if isfolder(pattern)
    files = fullfile(pattern, readdir(pattern));
  elseif isfile(pattern)
    files = {pattern};
  else
    files = glob(pattern);
  end
  found = cell2struct(cell(6, 0), {'name', 'folder', 'date', 'bytes', 'isdir', 'datenum'});
  for k = 1:numel(files)
    info = stat(files{k});
    if ~isempty(info)
      found(end + 1, 1) = describe(files{k}, info);
    end
  end
  if nargout > 0
    entries = found;
  elseif ~isempty(found)
    printf('%s\n', found.name);
  end
end

function entry = describe(file, info)
  [folder, name, extension] = fileparts(file);
  changed = now() - (time() - info.mtime) / 86400;
  entry = struct('name', [name extension], 'folder', make_absolute_filename(folder), ...
                 'date', datestr(changed, 0), 'bytes', info.size, 'isdir', isfolder(file), ...
                 'datenum', changed);
end
