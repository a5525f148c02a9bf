function strings = __strings__(caller, text)
  % STRINGS = __strings__(CALLER, TEXT)
  %
  % A string, the rows of a char matrix, or a cell of strings, as a cell of strings.
  if iscellstr(text)
    strings = text;
  elseif ~ischar(text)
    error('glame:arg:type', '%s: argument must be a string or cell array of strings', caller);
  elseif rows(text) <= 1
    strings = {text};
  else
    strings = cellstr(text);
  end
end
