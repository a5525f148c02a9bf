function pattern = __any_of__(caller, parts)
  % PATTERN = __any_of__(CALLER, PARTS)
  %
  % A regular expression that matches any of the strings PARTS, letter for letter.
  pattern = strjoin(regexprep(__strings__(caller, parts)(:).', '(\W)', '\\$1'), '|');
end
