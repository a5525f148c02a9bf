function s = strtrunc(s, n)
% T = strtrunc(S, N)
%
% At most the first N characters of each row or cell of S.
  if nargin < 2
    print_usage();
  elseif iscellstr(s)
    s = cellfun(@(one) strtrunc(one, n), s, 'UniformOutput', false);
  elseif ischar(s)
    s = s(:, 1:min(n, end));
  else
    error('glame:arg:type', 'strtrunc: S must be a character string or a cell array of strings');
  end
end
