% Eigenproblems and their reductions in four types, on general, singular and defective matrices.
for kind = 1:4
  for n = [2 5 20]
    F = sample_matrix(n, n, kind, 1);
    B = sample_matrix(n, n, kind, 2) + n * eye(n);
    jordan = cast(eye(n) + diag(ones(1, n - 1), 1), class(F));
    for matrix = {F, F + F', F(:, 1) * F(2, :), jordan}
      A = matrix{1};
      [V, D, W] = eig(A);
      check_close('right vectors', A * V, V * D, norm(A));
      check_close('left vectors', W' * A, D * W', norm(A));
      [V, D, W] = eig(A, B);
      check_close('right vectors of a pencil', A * V, B * V * D, norm(A) * norm(V));
      check_close('left vectors of a pencil', W' * A, D * W' * B, norm(A) * norm(W));
      [P, H] = hess(A);
      check_close('hess', P * triu(H, -1) * P', A);
      [U, T] = schur(A, 'complex');
      check_close('complex schur', U * triu(T) * U', A);
      [U, T] = schur(A, 'a');
      check_close('ordered schur', U * triu(T, -1) * U', A);
      parts = real(ordeig(T));
      check_close('order', double(issorted(sign(parts(abs(parts) > 1e-3)))), 1);
      if isreal(A)
        [U, T] = rsf2csf(U, T);
      end
      [U, T] = ordschur(U, T, 1:n);
      check_close('ordschur', U * triu(T) * U', A);
      [AA, BB, Q, Z] = qz(A, B);
      check_close('qz', Q' * [triu(AA, -1) * Z', triu(BB) * Z'], [A, B]);
      [T, AA] = balance(A);
      check_close('balance', T * AA, A * T);
      X = sylvester(A + 3 * n * eye(n), B, F);
      check_close('sylvester', (A + 3 * n * eye(n)) * X + X * B, F);
    end
  end

  % The second order is large enough for divide and conquer.
  for n = [4 105]
    F = sample_matrix(n, n, kind, 1);
    A = F + F';
    B = F' * F + n * eye(n);
    [V, values] = eig(A, 'vector');
    check_close('Hermitian', V * (values .* V'), A);
    [V, D] = eig(A, B);
    check_close('definite pencil', [V' * A * V, V' * B * V], [D, eye(n)]);
  end
end
check_close()  % expect: 592 checks
