% Each line of output counts the cases that passed: 4 types times the combinations of modes.
passed = 0;
for mode = modes('type', 'shape', 'shape')
  [type, shape_x, shape_y] = mode{:};
  alpha = sample(type, 1, 1, 3);
  A = sample(type, 4, 3, 0);
  x = sample(type, 4, 1, 1);
  y = sample(type, 3, 1, 2);
  operands = {{alpha}, shape_x(x), shape_y(y), A};
  passed = passed + blas_case('Ger', type, A + alpha * x * y.', operands{:}) ...
                  + blas_case('Gerc', type, A + alpha * x * y', operands{:});
end
disp(passed)  % expect: 32

passed = 0;
for mode = modes('type', 'uplo', 'shape', 'shape')
  [type, uplo, shape_x, shape_y] = mode{:};
  alpha = sample(type, 1, 1, 3);
  A = sample(type, 4, 4, 0);
  A(1:5:end) = real(A(1:5:end));
  x = sample(type, 4, 1, 1);
  y = sample(type, 4, 1, 2);
  after = @(update) triangle(uplo, A + update, A);
  one = {shape_x(x), A};
  two = {{alpha}, shape_x(x), shape_y(y), A};
  passed = passed ...
      + blas_case('Syr', type, after(alpha * x * x.'), uplo, {alpha}, one{:}) ...
      + blas_case('Her', type, after(-3 * x * x'), uplo, {-3}, one{:}) ...
      + blas_case('Syr2', type, after(alpha * (x * y.' + y * x.')), uplo, two{:}) ...
      + blas_case('Her2', type, after(alpha * x * y' + alpha' * y * x'), uplo, two{:});
end
disp(passed)  % expect: 128

% On complex types Syrk has no conjugate transpose, and Herk no plain one.
passed = 0;
for mode = modes('type', 'uplo', 'trans')
  [type, uplo, trans] = mode{:};
  alpha = sample(type, 1, 1, 3);
  beta = sample(type, 1, 1, 4);
  A = sample(type, 4, 3, 1);
  B = sample(type, 4, 3, 2);
  C = sample(type, 4, 4, 0);
  C(1:5:end) = real(C(1:5:end));
  after = @(product, factor) triangle(uplo, product + factor * C, C);
  if isreal(A) || ~strcmp(trans, 'FLAG_CONJ_TRANSPOSE')
    passed = passed ...
        + blas_case('Syrk', type, after(alpha * A * A.', beta), uplo, trans, ...
                    {alpha}, op(trans, A), {beta}, C) ...
        + blas_case('Syr2k', type, after(alpha * (A * B.' + B * A.'), beta), uplo, trans, ...
                    {alpha}, op(trans, A), op(trans, B), {beta}, C);
  end
  if isreal(A) || ~strcmp(trans, 'FLAG_TRANSPOSE')
    passed = passed ...
        + blas_case('Herk', type, after(-3 * A * A', 2), uplo, trans, ...
                    {-3}, op(trans, A), {2}, C) ...
        + blas_case('Her2k', type, after(alpha * A * B' + alpha' * B * A', 2), uplo, trans, ...
                    {alpha}, op(trans, A), op(trans, B), {2}, C);
  end
end
disp(passed)  % expect: 80
