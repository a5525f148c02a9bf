function s = setfield(s, varargin)
  % S = setfield(S, NAME, VALUE)
  % S = setfield(S, {I, ...}, NAME, {J, ...}, ..., VALUE)
  %
  % The struct with a field set. Further names go deeper, and a cell array holds subscripts.
  if nargin < 3
    print_usage();
  end
  s = subsasgn(s, __field_steps__('setfield', varargin(1:end-1)), varargin{end});
end
