function r = rank(A, tol)
  % R = rank(A)
  % R = rank(A, TOL)
  %
  % The number of singular values above TOL, by default max(size(A)) * norm(A) * eps.
  if nargin < 1
    print_usage();
  end
  if nargin < 2
    tol = [];
  end
  r = __svd_rank__(svd(__float_matrix__('rank', A)), size(A), tol);
end
