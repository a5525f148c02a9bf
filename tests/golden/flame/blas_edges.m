% Zero factors, empty operands and overlap, in 4 types.
N = 'FLAG_NO_TRANSPOSE';
L = 'FLAG_LOWER_TRIANGULAR';

% With beta = 0 the output is not read, and with alpha = 0 the inputs are not.
passed = 0;
for mode = modes('type')
  type = mode{1};
  A = sample(type, 3, 3, 0);
  S = A + A.';
  x = A(:, 1);
  unset = A * NaN;
  passed = passed + blas_case('Gemm', type, 2 * A * A, N, N, {2}, A, A, {0}, unset) ...
                  + blas_case('Gemv', type, 2 * A * x, N, {2}, A, x, {0}, unset(:, 1)) ...
                  + blas_case('Symv', type, 2 * S * x, L, {2}, S, x, {0}, unset(:, 1)) ...
                  + blas_case('Symm', type, 2 * S * A, 'LEFT', L, {2}, S, A, {0}, unset) ...
                  + blas_case('Syrk', type, triangle(L, A * A.', A), L, N, {1}, A, {0}, ...
                              triangle(L, unset, A)) ...
                  + blas_case('Gemm', type, 3 * A, N, N, {0}, unset, unset, {3}, A);
end
disp(passed)  % expect: 24

% An empty inner dimension still scales the output.
passed = 0;
for mode = modes('type')
  type = mode{1};
  C = sample(type, 3, 3, 0);
  none = C(:, []);
  passed = passed + blas_case('Gemm', type, 2 * C, N, N, {1}, none, none', {2}, C) ...
                  + blas_case('Gemv', type, 2 * C(:, 1), N, {1}, none, C([], 1), {2}, C(:, 1)) ...
                  + blas_case('Syrk', type, triangle(L, 2 * C, C), L, N, {1}, none, {2}, C) ...
                  + blas_case('Gemm', type, none, N, N, {1}, C, none, {2}, none) ...
                  + blas_case('Trsm', type, none, 'LEFT', L, N, 'UNIT_DIAG', {1}, C, none) ...
                  + blas_case('Scal', type, none, {2}, none) ...
                  + blas_case('Chol', type, C([], []), C([], []));
end
disp(passed)  % expect: 28

e = FLAG_Obj_create('FLAG_DOUBLE', 0, 1);
fprintf('%g %g %g %g\n', FLAG_dot(e, e), FLAG_nrm2(e), FLAG_asum(e), FLAG_iamax(e))
% expect: 0 0 0 0

% An input that overlaps the output is read first.
A = FLAG_Obj_create([1 2; 3 4]);
FLAG_Gemm(N, N, 1, A, A, 1, A);
disp(mat2str(gather(A)))  % expect: [8 12;18 26]
x = FLAG_Obj_create(1:5);
FLAG_Copy(FLAG_Obj_view(x, 1, 4, 1, 1), FLAG_Obj_view(x, 1, 4, 1, 2));
disp(mat2str(gather(x)))  % expect: [1 1 2 3 4]
x = FLAG_Obj_create([2 4 6]);
FLAG_Inv_scal(FLAG_Obj_view(x, 1, 1, 1, 1), x);
disp(mat2str(gather(x)))  % expect: [1 2 3]

% The updated operand comes back only when asked for, and is the same object.
y = FLAG_Scal(2, x);
FLAG_Scal(int8(2), y)
disp(mat2str(gather(x)))  % expect: [4 8 12]
