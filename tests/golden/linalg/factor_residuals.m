% Factorizations in four types, on well-conditioned, ill-conditioned and rank-deficient matrices.
for kind = 1:4
  for sizes = [1 1; 6 6; 9 4; 4 9; 40 35]'
    [m, n] = deal(sizes(1), sizes(2));
    k = min(m, n);
    for values = {1:k, logspace(0, -14, k), ones(1, ceil(k / 2))}
      A = graded_matrix(m, n, kind, values{1});
      [L, U, P] = lu(A);
      check_close('lu', tril(L) * triu(U), P * A);
      [L, U] = lu(A);
      check_close('lu with two outputs', L * U, A);
      [Q, R] = qr(A);
      check_close('qr', Q * triu(R), A);
      check_close('unitary Q', Q' * Q, eye(m));
      [Q, R, p] = qr(A, 'econ', 'vector');
      check_close('pivoted qr', Q * triu(R), A(:, p));
      [C, R] = qr(A, A(:, 1), 0);
      check_close('qr with B', C, R(:, 1));
      [U, S, V] = svd(A);
      check_close('svd', U * S * V', A);
      check_close('singular values', svd(A), ...
          sort([values{1}, zeros(1, k - numel(values{1}))], 'descend')');
      H = A' * A + eye(n);
      R = chol(H);
      L = chol(H, 'lower');
      check_close('chol', R' * R, H);
      check_close('lower chol', L * L', H);
      K = [zeros(m), A; A', zeros(n)];
      [L, D, P] = ldl(K);
      check_close('ldl', tril(L) * D * tril(L)', P' * K * P);
      [L, D] = ldl(K);
      check_close('ldl with two outputs', L * D * L', K);
      [U, D, p] = ldl(triu(K), 'upper', 'vector');
      check_close('upper ldl', triu(U)' * D * triu(U), K(p, p));
    end
  end

  % Large enough for divide and conquer.
  A = sample_matrix(120, 105, kind, 1);
  [U, S, V] = svd(A, 'econ');
  check_close('large svd', U * S * V', A);
  [U, S, V] = svd(A');
  check_close('large wide svd', U * S * V', A');
end
check_close()  % expect: 788 checks
