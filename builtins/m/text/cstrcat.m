function s = cstrcat(varargin)
% S = cstrcat(A, B, ...)
%
% Joins strings side by side, keeping their trailing blanks.
  if ~iscellstr(varargin)
    error('glame:arg:type', 'cstrcat: arguments must be character strings');
  end
  s = ['', varargin{:}];
end
