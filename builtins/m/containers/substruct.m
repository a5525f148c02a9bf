function steps = substruct(varargin)
  % STEPS = substruct(TYPE, SUBS, ...)
  %
  % An index chain for subsref and subsasgn. TYPE is "()" or "{}" with a cell array of
  % subscripts, or "." with a field name.
  if nargin < 2 || mod(nargin, 2) ~= 0
    print_usage();
  end
  types = varargin(1:2:end);
  subs = varargin(2:2:end);
  for k = 1:numel(types)
    if ~any(strcmp(types{k}, {'()', '{}', '.'}))
      error('glame:subs:step', 'substruct: TYPE must be "()", "{}" or "."');
    elseif strcmp(types{k}, '.') && ~ischar(subs{k})
      error('glame:subs:step', 'substruct: for TYPE ".", SUBS must be a string');
    elseif ~strcmp(types{k}, '.') && ~iscell(subs{k}) && ~strcmp(subs{k}, ':')
      error('glame:subs:step', 'substruct: for TYPE "()" or "{}", SUBS must be a cell array');
    end
  end
  steps = struct('type', types, 'subs', subs);
end
