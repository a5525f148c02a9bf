% chol, lu and qr in every form, on full-rank, ill-conditioned and rank-deficient matrices.
rng(3);
for type = 1:4
  tiny = eps(class(sample(1, 1, type)));
  for sizes = [1 1 6 5 9 70 40 300; 1 6 1 9 5 70 90 33]
    m = sizes(1);
    n = sizes(2);
    k = min(m, n);
    deficient = sample(m, n, type);
    deficient(:, 1:2:end) = 0;
    for each = {sample(m, n, type), graded(m, n, type, tiny), deficient}
      A = each{1};
      scale = norm(A, 1);
      [L, U, P] = on_device(@lu, A);
      assert(istril(L) && istriu(U) && all(diag(L(1:k, :)) == 1) && all(abs(L(:)) < 1.5));
      judge('lu', L * U - P * A, scale, A);
      [L2, U2] = on_device(@lu, A);
      [~, ~, p] = on_device(@(a) lu(a, 'vector'), A);
      assert(isequal(P * L2, L) && isequal(U2, U) && isequal(A(p, :), P * A));
      [L2, U2, P2] = gather(lu(gpuArray(A)));
      assert(isequal(L2, L) && isequal(U2, U) && isequal(P2, P));

      [Q, R] = on_device(@qr, A);
      assert(istriu(R));
      judge('qr', Q * R - A, scale, A);
      judge('qr unitary', Q' * Q - eye(m), 1, A);
      [Q2, R2] = on_device(@(a) qr(a, 0), A);
      assert(isequal(size(Q2), [m k]));
      judge('qr economy', Q2 * R2 - A, scale, A);
      B = sample(m, 2, type);
      [C, ~] = on_device(@qr, A, B);
      judge('qr applied', Q * C - B, norm(B, 1), A);
      assert(isequal(triu(on_device(@qr, A)), R));
    end
  end
  A = sample(9, 5, type);
  judge('qr packed', on_device(@qr, A) - qr(A), 10 * norm(A, 1), A);
  [Q, R, P] = qr(gpuArray(A));
  judge('qr pivoted', gather(Q * R) - A * gather(P), norm(A, 1), A);
  for scale = [sqrt(realmin(class(A))) / 1e4, sqrt(realmax(class(A))) * 1e4]
    [Q, R] = on_device(@qr, A * scale);
    judge('qr far scale', Q * (R / scale) - A, norm(A, 1), A);
  end

  for n = [1 5 70]
    H = graded(n, n, type, sqrt(1000 * tiny));
    A = H * H';
    R = on_device(@chol, triu(A));
    L = on_device(@(a) chol(a, 'lower'), tril(A));
    assert(istriu(R) && istril(L));
    judge('chol', R' * R - A, norm(A, 1), A);
    judge('chol lower', L * L' - A, norm(A, 1), A);
    X = on_device(@cholinv, A);
    judge('cholinv', A * X - eye(n), norm(A, 1) * norm(X, 1), A);
    judge('chol2inv', on_device(@chol2inv, R) - X, norm(X, 1), A);
  end
  A(41, 41) = -1;
  [R, minor] = on_device(@chol, A);
  assert(minor == 41);
  judge('chol partial', R' * R - A(1:40, 1:40), norm(A, 1), A);
end
disp('factored')  % expect: factored

% The pivots of the one-output lu survive assignment.
packed = lu(gpuArray([1 2; 4 4]));
copy = packed;
[L, U, P] = single(copy);
printf('%s %s %s %s\n', class(L), mat2str(L), mat2str(U), mat2str(P));
% expect: single [1 0;0.25 1] [4 4;0 1] [0 1;1 0]
