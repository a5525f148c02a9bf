function names = argnames(f)
  % NAMES = argnames(F)
  %
  % The names of the arguments of an inline or anonymous function, as a cell column.
  if nargin < 1
    print_usage();
  end
  names = regexp(__anonymous_parts__('argnames', f), '[\w~]+', 'match')(:);
end
