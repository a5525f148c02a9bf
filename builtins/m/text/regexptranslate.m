function pattern = regexptranslate(operation, s)
% PATTERN = regexptranslate('escape', S)
% PATTERN = regexptranslate('wildcard', S)
%
% A regular expression that matches S literally, or with * and ? as wildcards.
  if nargin < 2
    print_usage();
  end
  if strcmp(validatestring(operation, {'escape', 'wildcard'}, 'regexptranslate'), 'escape')
    pattern = regexprep(s, '[][(){}.*+?^$|\\]', '\\$0');
  else
    pattern = strrep(strrep(strrep(s, '.', '\.'), '*', '.*'), '?', '.');
  end
end
