function S = definite(type, n)
  % A random Hermitian positive definite matrix.
  X = scattered(type, n, n);
  S = X + X' + 6 * sqrt(n) * eye(n);
end
