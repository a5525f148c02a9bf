function names = symvar(expression)
  % NAMES = symvar(EXPRESSION)
  %
  % The names in an expression that are neither called nor constants, in a sorted cell column.
  if nargin < 1 || ~ischar(expression)
    print_usage();
  end
  words = regexp(expression, '(?<![\w.])[A-Za-z_]\w*+(?!\s*\()', 'match');
  constants = {'e', 'pi', 'i', 'I', 'j', 'J', 'Inf', 'inf', 'NaN', 'nan', 'eps', 'end'};
  names = unique(words(~ismember(words, constants)));
  names = names(:);
end
