function Q = orth(A, tol)
  % Q = orth(A)
  % Q = orth(A, TOL)
  %
  % An orthonormal basis of the range of A, with TOL as for rank.
  if nargin < 2
    tol = [];
  end
  [U, values] = svd(__float_matrix__('orth', A), 'econ', 'vector');
  Q = U(:, 1:__svd_rank__(values, size(A), tol));
end
