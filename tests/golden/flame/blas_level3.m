% Each line of output counts the cases that passed: 4 types times the combinations of modes.
passed = 0;
for mode = modes('type', 'trans', 'trans')
  [type, trans_a, trans_b] = mode{:};
  alpha = sample(type, 1, 1, 3);
  beta = sample(type, 1, 1, 4);
  A = sample(type, 4, 5, 0);
  B = sample(type, 5, 3, 1);
  C = sample(type, 4, 3, 2);
  passed = passed + blas_case('Gemm', type, alpha * A * B + beta * C, trans_a, trans_b, ...
                              {alpha}, op(trans_a, A), op(trans_b, B), {beta}, C);
end
disp(passed)  % expect: 36

function P = product(side, A, B)
  if strcmp(side, 'FLAG_LEFT')
    P = A * B;
  else
    P = B * A;
  end
end

passed = 0;
for mode = modes('type', 'side', 'uplo')
  [type, side, uplo] = mode{:};
  alpha = sample(type, 1, 1, 3);
  beta = sample(type, 1, 1, 4);
  n = 3 + strcmp(side, 'FLAG_LEFT');
  G = sample(type, n, n, 0);
  B = sample(type, 4, 3, 1);
  C = sample(type, 4, 3, 2);
  for form = {'Symm', 'Hemm'; G + G.', G + G'}
    [routine, A] = form{:};
    passed = passed + blas_case(routine, type, alpha * product(side, A, B) + beta * C, ...
                                side, uplo, {alpha}, triangle(uplo, A, NaN), B, {beta}, C);
  end
end
disp(passed)  % expect: 32

passed = 0;
for mode = modes('type', 'side', 'uplo', 'trans', 'diag')
  [type, side, uplo, trans, diagonal] = mode{:};
  alpha = sample(type, 1, 1, 3);
  [T, stored] = triangular(type, 3 + strcmp(side, 'FLAG_LEFT'), uplo, diagonal);
  X = sample(type, 4, 3, 2);
  B = product(side, op(trans, T), X);
  leading = {side, uplo, trans, diagonal, {alpha}, stored};
  passed = passed + blas_case('Trmm', type, alpha * B, leading{:}, X) ...
                  + blas_case('Trsm', type, alpha * X, leading{:}, B);
end
disp(passed)  % expect: 192

passed = 0;
for mode = modes('type', 'uplo')
  [type, uplo] = mode{:};
  L = tril(sample(type, 5, 5, 1), -1) + 8 * eye(5);
  other = sample(type, 5, 5, 2);
  A = triangle(uplo, L * L', other);
  factor = triangle(uplo, L + triu(L', 1), other);
  passed = passed + blas_case('Chol', type, factor, uplo, A);
  if strcmp(uplo, 'FLAG_LOWER_TRIANGULAR')
    passed = passed + blas_case('Chol', type, factor, A) ...
                    + blas_case('Cholesky_unb', type, factor, A) ...
                    + is_close(FLA_Cholesky_unb(A), factor) ...
                    + is_close(gather(FLA_Cholesky_unb(inner_view(type, A))), factor);
  end
end
disp(passed)  % expect: 24
