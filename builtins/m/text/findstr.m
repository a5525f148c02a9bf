function k = findstr(a, b, overlaps)
% K = findstr(A, B)
% K = findstr(A, B, OVERLAPS)
%
% Where the shorter of two strings starts in the longer.
  if nargin < 2
    print_usage();
  elseif nargin < 3
    overlaps = true;
  end
  if numel(a) < numel(b)
    k = strfind(b, a, 'overlaps', overlaps);
  else
    k = strfind(a, b, 'overlaps', overlaps);
  end
end
