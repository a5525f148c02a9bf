function A = sample(m, n, type)
  % A random matrix of type 1 to 4: single, double, single complex or double complex.
  A = randn(m, n);
  if type > 2
    A = complex(A, randn(m, n));
  end
  if mod(type, 2) == 1
    A = single(A);
  end
end
