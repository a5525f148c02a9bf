function tf = contains(s, pattern, varargin)
% TF = contains(S, PATTERN)
% TF = contains(S, PATTERN, 'IgnoreCase', true)
%
% Whether S holds PATTERN. S may be a cell of strings, and PATTERN a cell of alternatives.
  if nargin < 2
    print_usage();
  end
  tf = __text_test__('contains', @(text, part) ~isempty(strfind(text, part)), s, pattern, varargin{:});
end
