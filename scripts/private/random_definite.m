function A = random_definite(n)
  % A = random_definite(N)
  %
  % A random positive definite matrix of order N, in single precision.

  % The eigenvalues of the random part lie within about sqrt(n) of 0.
  A = rand(n, 'single') - 0.5;
  A = A + A';
  A(1:n + 1:end) = 2 * sqrt(n);
end
