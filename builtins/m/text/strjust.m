function s = strjust(s, side)
% T = strjust(S)
% T = strjust(S, SIDE)
%
% Moves the text in each row of S to the 'right' (the default), 'left' or 'center'.
  if nargin < 1
    print_usage();
  elseif nargin < 2
    side = 'right';
  end
  if ~ischar(s) || ndims(s) > 2
    error('glame:arg:type', 'strjust: S must be a string or 2-D character matrix');
  end
  side = validatestring(side, {'left', 'center', 'right'}, 'strjust');
  share = strcmp(side, 'right') + strcmp(side, 'center') / 2;
  for row = 1:rows(s)
    visible = find(s(row, :) ~= ' ' & s(row, :) ~= 0);
    text = s(row, min(visible):max(visible));
    s(row, :) = ' ';
    s(row, floor(share * (columns(s) - numel(text))) + (1:numel(text))) = text;
  end
end
