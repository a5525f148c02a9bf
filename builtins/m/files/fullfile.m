function name = fullfile(varargin)
  % NAME = fullfile(FOLDER, ..., FILE)
  %
  % The parts joined with single slashes. Cell arrays among them give a cell array of names.
  is_list = cellfun('isclass', varargin, 'cell');
  if any(is_list)
    varargin(~is_list) = num2cell(varargin(~is_list));
    name = cellfun(@fullfile, varargin{:}, 'UniformOutput', false);
    return
  end
  parts = varargin(~cellfun('isempty', varargin));
  if ~iscellstr(parts) || any(cellfun('size', parts, 1) > 1)
    error('glame:io:name', 'fullfile: arguments must be strings or cell arrays of strings');
  elseif isempty(parts)
    name = '';
    return
  end
  name = sprintf('%s/', parts{:});
  name(end) = [];
  is_slash = name == '/';
  name([false, is_slash(1:end-1) & is_slash(2:end)]) = [];
end
