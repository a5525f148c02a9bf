function A = graded(m, n, type, smallest)
  % A random matrix whose singular values fall evenly, on a log scale, from 1 to SMALLEST.
  k = min(m, n);
  [U, ~] = qr(sample(m, k, type), 0);
  [V, ~] = qr(sample(n, k, type), 0);
  A = U * diag(smallest .^ ((0:k-1) / max(k - 1, 1))) * V';
end
