function K = commutation_matrix(m, n)
  % K = commutation_matrix(M)
  % K = commutation_matrix(M, N)
  %
  % The permutation matrix for which K * vec(A) is vec(A.'), where A is M by N.
  if nargin < 1
    print_usage();
  elseif nargin < 2
    n = m;
  end
  K = eye(m * n)(reshape(1:m * n, m, n).', :);
end
