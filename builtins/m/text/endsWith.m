function tf = endsWith(s, pattern, varargin)
% TF = endsWith(S, PATTERN)
% TF = endsWith(S, PATTERN, 'IgnoreCase', true)
%
% Whether S ends with PATTERN. S may be a cell of strings, and PATTERN a cell of alternatives.
  if nargin < 2
    print_usage();
  end
  tf = __text_test__('endsWith', @has_suffix, s, pattern, varargin{:});
end

function tf = has_suffix(text, part)
  tf = numel(text) >= numel(part) && strcmp(text(end - numel(part) + 1:end), part);
end
