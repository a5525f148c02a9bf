function tf = __text_test__(caller, test, s, patterns, varargin)
% TF = __text_test__(CALLER, TEST, S, PATTERNS, OPTION, VALUE)
%
% For each string in S, whether TEST(string, pattern) holds for any of the PATTERNS.
  s = as_cell(caller, s, 'STR');
  patterns = as_cell(caller, patterns, 'PATTERN');
  if ~isempty(varargin)
    if numel(varargin) ~= 2 || ~strcmpi(varargin{1}, 'IgnoreCase') || ~isscalar(varargin{2})
      error('glame:arg:option', '%s: the only option is ''IgnoreCase'', with true or false', caller);
    elseif varargin{2}
      s = lower(s);
      patterns = lower(patterns);
    end
  end
  tf = false(size(s));
  for i = 1:numel(s)
    for k = 1:numel(patterns)
      tf(i) = tf(i) || isempty(patterns{k}) || test(s{i}, patterns{k});
    end
  end
end

function strings = as_cell(caller, strings, name)
  if ischar(strings) && rows(strings) <= 1
    strings = {strings};
  elseif ischar(strings)
    strings = cellstr(strings);
  elseif ~iscellstr(strings)
    error('glame:arg:type', '%s: %s must be a string or cell array of strings', caller, name);
  end
end
