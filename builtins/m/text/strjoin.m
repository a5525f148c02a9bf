function s = strjoin(strings, delimiter)
% S = strjoin(STRINGS)
% S = strjoin(STRINGS, DELIMITER)
%
% Joins a cell of strings with a blank, or DELIMITER, between them.
% DELIMITER may be a cell with a string for each gap.
  if nargin < 1
    print_usage();
  elseif nargin < 2
    delimiter = ' ';
  end
  if ~iscellstr(strings) || ~(ischar(delimiter) || iscellstr(delimiter))
    error('glame:arg:type', 'strjoin: CSTR must be a cell array of strings, and DELIMITER a string');
  end
  if isempty(strings)
    s = '';
    return;
  end
  if ischar(delimiter)
    delimiter = {do_string_escapes(delimiter)};
  elseif numel(delimiter) ~= numel(strings) - 1 && numel(delimiter) ~= 1
    error('glame:arg:size', 'strjoin: the number of delimiters must be one less than the number of strings');
  end
  pieces = cell(1, 2 * numel(strings) - 1);
  pieces(1:2:end) = strings;
  pieces(2:2:end) = delimiter;
  s = [pieces{:}];
end
