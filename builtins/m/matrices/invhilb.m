function H = invhilb(n, class_name)
  % H = invhilb(N)
  % H = invhilb(N, CLASS)
  %
  % The inverse of the Hilbert matrix, from a formula. It is exact while its entries fit a double.
  if nargin < 1
    print_usage();
  end
  n = __matrix_order__('invhilb', n);
  % Entry (I, J) is weights(I) * weights(J) / (I + J - 1).
  weights = repmat(n, n, 1);
  for k = 1:n - 1
    weights(k + 1) = -weights(k) * (n - k) * (n + k) / k ^ 2;
  end
  divisors = (1:n)' + (0:n - 1);
  if all(abs(weights) < flintmax)
    common = gcd(weights, divisors);
    H = (weights ./ common) .* (weights' ./ (divisors ./ common));
  else
    H = weights .* weights' ./ divisors;
  end
  if nargin > 1
    H = cast(H, class_name);
  end
end
