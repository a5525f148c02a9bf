function diary(varargin)
  % diary FILE
  % diary on
  % diary off
  %
  % Logging is not available: redirect the output instead. It warns and lets the script go on.
  if ~isequal(varargin, {'off'})
    warning('glame:diary:unavailable', 'diary: output is not logged; redirect it to keep a copy');
  end
end
