function result = erase(text, parts)
  % RESULT = erase(TEXT, PARTS)
  %
  % TEXT, a string or a cell of them, without any occurrence of the strings PARTS.
  if nargin < 2
    print_usage();
  end
  pattern = __any_of__('erase', parts);
  result = __each_string__('erase', @(s) regexprep(s, pattern, ''), text);
end
