% svd, eig and hess. The SVD changes its method on a GPU at order 128.
rng(4);
for type = 1:4
  precision = class(sample(1, 1, type));
  for sizes = [1 5 1 9 4 131 128; 1 1 5 4 9 128 131]
    m = sizes(1);
    n = sizes(2);
    low_rank = sample(m, 2, type) * sample(2, n, type);
    for each = {sample(m, n, type), graded(m, n, type, eps(precision)), low_rank, 0 * low_rank}
      A = each{1};
      scale = norm(A, 1);
      [U, S, V] = on_device(@svd, A);
      judge('svd', U * S * V' - A, scale, A);
      judge('svd left', U' * U - eye(m), 1, A);
      judge('svd right', V' * V - eye(n), 1, A);
      s = on_device(@svd, A);
      assert(isreal(s) && issorted(flipud(s)) && all(s >= 0));
      judge('svd values', max(abs(s - diag(S(1:numel(s), 1:numel(s))))), s(1), A);
    end
    A = sample(m, n, type);
    [U, S, V] = on_device(@(a) svd(a, 'econ'), A);
    assert(issquare(S));
    judge('svd economy', U * S * V' - A, norm(A, 1), A);
  end

  for n = [1 2 7 70]
    low_rank = sample(n, 1, type) * sample(1, n, type);
    for each = {sample(n, n, type), graded(n, n, type, eps(precision)), low_rank}
      A = each{1};
      scale = norm(A, 1);
      [V, D] = on_device(@eig, A);
      judge('eig', A * V - V * D, scale * norm(V, 1), A);
      judge('eig lengths', max(abs(sqrt(sumsq(V)) - 1)), 1, A);
      judge('eig values', sum(on_device(@eig, A)) - trace(A), scale, A);

      [P, H] = on_device(@hess, A);
      assert(isbanded(H, 1, n) && isequal(on_device(@hess, A), H));
      judge('hess', P * H * P' - A, scale, A);
      judge('hess unitary', P' * P - eye(n), 1, A);

      A = A + A';
      [V, D] = on_device(@eig, A);
      assert(isreal(D) && issorted(diag(D)));
      judge('hermitian', V * D * V' - A, norm(A, 1), A);
      judge('hermitian unitary', V' * V - eye(n), 1, A);
      judge('hermitian values', max(abs(on_device(@eig, A) - diag(D))), norm(A, 1), A);

      B = graded(n, n, type, 0.3);
      B = B * B';
      [V, D] = on_device(@eig, A, B);
      judge('definite pair', A * V - B * V * D, 10 * norm(A, 1) * norm(V, 1), A);
      judge('definite pair scale', V' * B * V - eye(n), 10, A);
    end
  end

  % Entries whose squares overflow or underflow.
  A = sample(6, 6, type);
  for scale = [1e4 * realmin(precision), realmax(precision) / 1e4]
    judge('svd scaled', on_device(@svd, A * scale) / scale - svd(A), norm(A, 1), A);
    values = on_device(@eig, (A + A') * scale);
    judge('hermitian scaled', values / scale - eig(A + A'), norm(A, 1), A);
    [V, D] = on_device(@eig, A * scale);
    judge('eig scaled', A * V - V * (D / scale), norm(A, 1) * norm(V, 1), A);
  end

  % Forms that only the host has.
  B = sample(6, 6, type);
  [V, D, W] = eig(gpuArray(A));
  judge('left vectors', gather(W' * A) - gather(D * W'), norm(A, 1) * norm(gather(W), 1), A);
  [V, D] = eig(gpuArray(A), B);
  [V, D] = deal(gather(V), gather(D));
  judge('pair', A * V - B * V * D, norm(B, 1) * norm(D, 1) * norm(V, 1), A);
end
disp('decomposed')  % expect: decomposed
disp(isreal(eig(gpuArray([1 2; 0 3]))))  % expect: 1
