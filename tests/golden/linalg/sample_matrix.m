function A = sample_matrix(m, n, kind, seed)
  % A repeatable m by n matrix with entries of about 1. KIND 1 to 4 is double, single, double
  % complex or single complex.
  k = reshape(1:m * n, m, n) + 1000 * seed;
  A = mod(k .^ 2 * 7919 + k, 10007) / 5003 - 1;
  if kind > 2
    A = A + 1i * (mod(k .^ 2 * 4099 + 3 * k, 10009) / 5004 - 1);
  end
  if mod(kind, 2) == 0
    A = single(A);
  end
end
