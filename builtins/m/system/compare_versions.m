function holds = compare_versions(first, second, operator)
  % TF = compare_versions(FIRST, SECOND, OPERATOR)
  %
  % Compares the numbers of two versions, such as "7.3.0" and "6", by "<", "<=", "==", "!=",
  % ">=" or ">".
  if nargin < 3 || ~iscellstr({first, second, operator})
    print_usage();
  elseif ~any(strcmp(operator, {'<', '<=', '==', '!=', '~=', '>=', '>'}))
    error('glame:version:operator', 'compare_versions: unknown operator "%s"', operator);
  end
  a = sscanf(first, '%d.');
  b = sscanf(second, '%d.');
  count = max(numel(a), numel(b)) + 1;
  a(count) = 0;
  b(count) = 0;
  gaps = [a(:) - b(:); 0];
  decisive = min([find(gaps, 1), numel(gaps)]);
  holds = feval(str2func(operator), gaps(decisive), 0);
end
