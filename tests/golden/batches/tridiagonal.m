% tridiag_solve by residuals, on matrices that need pivoting, and its report of singular ones.
randn('state', 5);
warning('error', 'glame:gpu:round-trip');
for kind = 1:4
  for n = [1 2 3 40]
    count = 70;
    [DL, DU] = deal(random_pages(kind, n - 1, count), random_pages(kind, n - 1, count));
    [D, B] = deal(random_pages(kind, n, count), random_pages(kind, n, count));
    D(1:2:n - 1, 1:2:end) = 0;
    A = zeros(n * n, count, class(D));
    A(1:n + 1:end, :) = D;
    A(2:n + 1:end, :) = DL;
    A(n + 1:n + 1:end, :) = DU;
    A = reshape(A, n, n, count);
    unused = NaN(1, count);
    for place = {@feval, @on_gpu}
      X = place{1}(@tridiag_solve, DL, D, DU, B);
      assert(place{1}(@tridiag_solve, [unused; DL], D, [DU; unused], B), X);
      X = reshape(X, n, 1, count);
      judge('each', pagemtimes(A, X) - reshape(B, n, 1, count), norms(A) .* norms(X));
      X = place{1}(@tridiag_solve, DL(:, 1), D(:, 1), DU(:, 1), B);
      judge('shared', A(:, :, 1) * X - B, norms(A(:, :, 1)) * norms(X));
    end
  end
end
judge()                                                      % expect: 64 judged
warning('off', 'glame:gpu:round-trip');

disp(mat2str(on_gpu(@tridiag_solve, [-1 -1], [2 2 2], [-1 -1], [1; 0; 1]), 6))  % expect: [1;1;1]
disp(mat2str(on_gpu(@tridiag_solve, [], 4, [], [2 8])))      % expect: [0.5 2]
disp(mat2str(size(on_gpu(@tridiag_solve, [], [], [], zeros(0, 3)))))  % expect: [0 3]
disp(mat2str(size(on_gpu(@tridiag_solve, 1, [2; 2], 1, zeros(2, 0)))))  % expect: [2 0]
D = [2 1 2 NaN Inf 1e20; 2 1 2 2 2 1];
[X, singular] = on_gpu(@tridiag_solve, 1, D, 1, 3 * ones(2, 6));
disp(mat2str(singular))                    % expect: [false true false true true true]
disp(mat2str(X(:, [1 3]), 6))              % expect: [1 1;1 1]
complaint(@tridiag_solve, 1, D, 1, ones(2, 6))
% expect: system 2: matrix singular to machine precision
complaint(@tridiag_solve, 0, [0; 1], 1, [1; 1])
% expect: system 1: matrix singular to machine precision
complaint(@tridiag_solve, [1; 1], ones(3, 2), [1; 1], ones(3, 4))
% expect: tridiag_solve: argument 2 is 3x2; for a 3x4 B it must be 3x1 or 3x4
