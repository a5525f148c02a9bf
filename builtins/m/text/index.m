function k = index(s, pattern, direction)
% K = index(S, PATTERN)
% K = index(S, PATTERN, DIRECTION)
%
% Where PATTERN 'first' (the default) or 'last' starts in each row or cell of S, or 0.
  if nargin < 2
    print_usage();
  elseif nargin < 3
    direction = 'first';
  end
  if ischar(s) && rows(s) > 1
    s = num2cell(s, 2);
  end
  found = strfind(s, pattern, 'forcecelloutput', true);
  if strcmp(validatestring(direction, {'first', 'last'}, 'index'), 'first')
    k = cellfun(@(starts) [starts, 0](1), found);
  else
    k = cellfun(@(starts) [0, starts](end), found);
  end
end
