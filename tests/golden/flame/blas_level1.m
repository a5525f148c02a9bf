% Each line of output counts the cases that passed: 4 types times the combinations of modes.
passed = 0;
for mode = modes('type', 'shape', 'shape')
  [type, shape_x, shape_y] = mode{:};
  alpha = sample(type, 1, 1, 3);
  x = shape_x(sample(type, 5, 1, 1));
  y = shape_y(sample(type, 5, 1, 2));
  passed = passed + blas_case('Copy', type, shape_y(x), x, y) ...
                  + blas_case('Axpy', type, alpha * shape_y(x) + y, {alpha}, x, y) ...
                  + blas_case('Scal', type, alpha * y, {alpha}, y) ...
                  + blas_case('Inv_scal', type, y / alpha, {alpha}, y);
end
disp(passed)  % expect: 64

passed = 0;
for mode = modes('type')
  type = mode{1};
  alpha = sample(type, 1, 1, 3);
  X = sample(type, 4, 3, 1);
  Y = sample(type, 4, 3, 2);
  positive = X + 6;
  passed = passed + blas_case('Copy', type, X, X, Y) ...
                  + blas_case('Axpy', type, alpha * X + Y, {alpha}, X, Y) ...
                  + blas_case('Scal', type, alpha * Y, {alpha}, Y) ...
                  + blas_case('Inv_scal', type, Y / alpha, {alpha}, Y) ...
                  + blas_case('Sqrt', type, sqrt(positive), positive) ...
                  + blas_case('Sqrt', type, sqrt(positive(1)), positive(1));
end
disp(passed)  % expect: 24

% Swap updates both operands.
passed = 0;
for mode = modes('type')
  type = mode{1};
  for sizes = [5 1 5 1; 5 1 1 5; 1 5 5 1; 1 5 1 5; 4 3 4 3]'
    X = sample(type, sizes(1), sizes(2), 1);
    Y = sample(type, sizes(3), sizes(4), 2);
    new_x = reshape(Y, size(X));
    new_y = reshape(X, size(Y));
    [x, whole_x, after_x] = inner_view(type, X);
    [y, whole_y, after_y] = inner_view(type, Y);
    after_x(3:end - 3, 2:end - 2) = new_x;
    after_y(3:end - 3, 2:end - 2) = new_y;
    FLAG_Swap(x, y);
    [P, Q] = FLAGS_Swap(X, Y);
    GLAS_Swap(X, Y);
    passed = passed + isequal({gather(whole_x), gather(whole_y), P, Q, X, Y}, ...
                              {after_x, after_y, new_x, new_y, new_x, new_y});
  end
end
disp(passed)  % expect: 20

% The reductions return host scalars in the operands' precision.
passed = 0;
for mode = modes('type', 'shape', 'shape')
  [type, shape_x, shape_y] = mode{:};
  X = shape_x(sample(type, 7, 1, 1));
  Y = shape_y(sample(type, 7, 1, 2));
  x = inner_view(type, X);
  y = inner_view(type, Y);
  sizes = abs(real(X)) + abs(imag(X));
  [~, largest] = max(sizes);
  expected = {X(:)' * Y(:), norm(X), sum(sizes), largest};
  on_views = {FLAG_dot(x, y), FLAG_nrm2(x), FLAG_asum(x), FLAG_iamax(x)};
  on_arrays = {GLAS_Dot(X, Y), GLAS_Nrm2(X), GLAS_Asum(X), GLAS_Iamax(X)};
  passed = passed + all(cellfun(@is_close, [on_views, on_arrays], [expected, expected]));
end
disp(passed)  % expect: 16
