function tf = startsWith(s, pattern, varargin)
% TF = startsWith(S, PATTERN)
% TF = startsWith(S, PATTERN, 'IgnoreCase', true)
%
% Whether S starts with PATTERN. S may be a cell of strings, and PATTERN a cell of alternatives.
  if nargin < 2
    print_usage();
  end
  tf = __text_test__('startsWith', @(text, part) strncmp(text, part, numel(part)), s, pattern, varargin{:});
end
