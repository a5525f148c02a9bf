function list = genpath(folder, varargin)
  % TEXT = genpath(FOLDER)
  % TEXT = genpath(FOLDER, SKIP, ...)
  %
  % FOLDER and all the folders below it, between colons, for addpath. It leaves out those named
  % SKIP or private, and those that start with @, + or a dot.
  if nargin < 1 || ~iscellstr([{folder}, varargin])
    print_usage();
  end
  list = '';
  if isfolder(folder)
    list = strjoin(folders_below(folder, [varargin, {'private'}], {}), ':');
  end
end

% ABOVE holds the real paths that led here, so that a link back to one of them ends the descent.
function found = folders_below(folder, skipped, above)
  real_path = canonicalize_file_name(folder);
  if any(strcmp(real_path, above))
    found = {};
    return
  end
  found = {folder};
  names = readdir(folder);
  for k = 1:numel(names)
    child = fullfile(folder, names{k});
    if ~any(names{k}(1) == '.@+') && ~any(strcmp(names{k}, skipped)) && isfolder(child)
      found = [found, folders_below(child, skipped, [above, {real_path}])];
    end
  end
end
