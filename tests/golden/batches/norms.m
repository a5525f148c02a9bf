function N = norms(A)
  % The 1-norm of each page, which is NaN if an entry is.
  sums = sum(abs(A), 1);
  N = max(sums, [], 2) + 0 * sum(sums, 2);
end
