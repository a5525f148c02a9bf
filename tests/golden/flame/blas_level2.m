% Each line of output counts the cases that passed: 4 types times the combinations of modes.
passed = 0;
for mode = modes('type', 'trans', 'shape', 'shape')
  [type, trans, shape_x, shape_y] = mode{:};
  alpha = sample(type, 1, 1, 3);
  beta = sample(type, 1, 1, 4);
  A = sample(type, 4, 3, 0);
  x = sample(type, 3, 1, 1);
  y = sample(type, 4, 1, 2);
  passed = passed + blas_case('Gemv', type, shape_y(alpha * A * x + beta * y), trans, ...
                              {alpha}, op(trans, A), shape_x(x), {beta}, shape_y(y));
end
disp(passed)  % expect: 48

passed = 0;
for mode = modes('type', 'uplo', 'shape', 'shape')
  [type, uplo, shape_x, shape_y] = mode{:};
  alpha = sample(type, 1, 1, 3);
  beta = sample(type, 1, 1, 4);
  G = sample(type, 4, 4, 0);
  x = sample(type, 4, 1, 1);
  y = sample(type, 4, 1, 2);
  for form = {'Symv', 'Hemv'; G + G.', G + G'}
    [routine, A] = form{:};
    passed = passed + blas_case(routine, type, shape_y(alpha * A * x + beta * y), uplo, ...
                                {alpha}, triangle(uplo, A, NaN), shape_x(x), {beta}, shape_y(y));
  end
end
disp(passed)  % expect: 64

passed = 0;
for mode = modes('type', 'uplo', 'trans', 'diag', 'shape')
  [type, uplo, trans, diagonal, shape] = mode{:};
  [T, stored] = triangular(type, 4, uplo, diagonal);
  x = sample(type, 4, 1, 2);
  b = op(trans, T) * x;
  passed = passed + blas_case('Trmv', type, shape(b), uplo, trans, diagonal, stored, shape(x)) ...
                  + blas_case('Trsv', type, shape(x), uplo, trans, diagonal, stored, shape(b));
end
disp(passed)  % expect: 192
