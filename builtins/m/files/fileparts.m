function [folder, name, extension] = fileparts(file)
  % [FOLDER, NAME, EXTENSION] = fileparts(FILE)
  %
  % A file name split at its last slash and at the last dot after that.
  if nargin < 1
    print_usage();
  elseif ~ischar(file) || size(file, 1) > 1
    error('glame:io:name', 'fileparts: FILE must be a single string');
  end
  slash = max([0, find(file == '/', 1, 'last')]);
  period = find(file == '.', 1, 'last');
  if isempty(period) || period < slash
    period = numel(file) + 1;
  end
  folder = piece(file, 1, slash - (slash > 1));
  name = piece(file, slash + 1, period - 1);
  extension = piece(file, period, numel(file));
end

function text = piece(file, first, last)
  text = '';
  if first <= last
    text = file(first:last);
  end
end
