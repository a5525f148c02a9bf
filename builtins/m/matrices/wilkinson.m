function W = wilkinson(n, class_name)
  % W = wilkinson(N)
  % W = wilkinson(N, CLASS)
  %
  % Wilkinson's symmetric tridiagonal matrix, whose largest eigenvalues come in very close pairs.
  if nargin < 1
    print_usage();
  end
  n = __matrix_order__('wilkinson', n);
  W = diag(abs((1:n) - (n + 1) / 2)) + (abs((1:n)' - (1:n)) == 1);
  if nargin > 1
    W = cast(W, class_name);
  end
end
