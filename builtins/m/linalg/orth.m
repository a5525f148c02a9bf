function Q = orth(A, tol)
  % Q = orth(A)
  % Q = orth(A, TOL)
  %
  % An orthonormal basis of the range of A, with TOL as for rank.
  if nargin < 1
    print_usage();
  end
  if nargin < 2
    tol = [];
  end
  [U, values] = svd(__float_matrix__('orth', A), 'econ', 'vector');
  % Either sign is a basis; this one is Octave's.
  Q = 0 - U(:, 1:__svd_rank__(values, size(A), tol));
end
