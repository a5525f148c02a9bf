function k = rindex(s, pattern)
% K = rindex(S, PATTERN)
%
% Where PATTERN last starts in each row or cell of S, or 0.
  if nargin < 2
    print_usage();
  end
  k = index(s, pattern, 'last');
end
