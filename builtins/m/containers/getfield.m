function value = getfield(value, varargin)
  % X = getfield(S, NAME)
  % X = getfield(S, {I, ...}, NAME, {J, ...}, ...)
  %
  % A field of a struct. Further names go deeper, and a cell array holds subscripts.
  if nargin < 2
    print_usage();
  end
  value = subsref(value, __field_steps__('getfield', varargin));
end
