function yes = isdefinite(A, tol)
  % TF = isdefinite(A)
  % TF = isdefinite(A, TOL)
  %
  % Whether A is Hermitian with every eigenvalue above TOL, by default 100 * eps * norm(A, 'fro').
  if nargin < 1
    print_usage();
  end
  yes = (isnumeric(A) || islogical(A)) && issquare(A);
  if ~yes
    return
  end
  A = __float_matrix__('isdefinite', A);
  if nargin < 2
    tol = 100 * eps(class(A)) * norm(A, 'fro');
  elseif ~isscalar(tol) || ~(tol >= 0)
    error('glame:linalg:tolerance', 'isdefinite: TOL must be a scalar that is not negative');
  end
  [~, failed] = chol(A - tol * eye(rows(A)));
  yes = ~failed && ishermitian(A, tol);
end
