function order = colperm(s)
  % P = colperm(S)
  %
  % The columns of S, ordered by how many of their elements are not zero.
  if nargin < 1
    print_usage();
  end
  [~, order] = sort(ones(1, rows(s)) * (s ~= 0));
end
