function v = vech(a)
  % V = vech(A)
  %
  % The columns of the lower triangle of a square matrix, one below the other.
  if nargin < 1
    print_usage();
  elseif ~issquare(a)
    error('glame:shape:size', 'vech: X must be square');
  end
  v = a(tril(true(size(a))))(:);
end
