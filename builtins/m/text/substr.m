function t = substr(s, offset, len)
% T = substr(S, OFFSET)
% T = substr(S, OFFSET, LEN)
%
% LEN characters of S from position OFFSET, by default all the rest.
% A negative LEN stops that far before the end.
  if nargin < 2
    print_usage();
  elseif ~ischar(s)
    error('glame:arg:type', 'substr: S must be a string or string array');
  elseif ~isscalar(offset) || offset < 1 || offset > columns(s)
    error('glame:text:range', 'substr: OFFSET must be in the range 1 to %d', columns(s));
  end
  if nargin < 3
    last = columns(s);
  elseif len < 0
    last = columns(s) + len;
  else
    last = offset + len - 1;
  end
  if last > columns(s) || last < offset - 1
    error('glame:text:range', 'substr: length LEN must be in the range 0 to %d', columns(s) - offset + 1);
  end
  t = s(:, offset:last);
end
