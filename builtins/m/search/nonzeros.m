function v = nonzeros(a)
  % V = nonzeros(A)
  %
  % The nonzero elements of A as a column, in column order.
  if nargin < 1
    print_usage();
  end
  [~, ~, v] = find(a);
  v = v(:);
end
