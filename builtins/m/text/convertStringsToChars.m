function varargout = convertStringsToChars(varargin)
  % [A, B, ...] = convertStringsToChars(A, B, ...)
  %
  % The arguments as they are, since text is always a char array.
  varargout = varargin;
end
