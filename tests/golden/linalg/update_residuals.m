% Updates of QR and Cholesky factors in four types, full and economy.
1;
function check_qr(name, Q, R, A)
  check_close(name, Q * triu(R), A);
  check_close([name, ' unitary'], Q' * Q, eye(columns(Q)));
end

for kind = 1:4
  for sizes = [5 5; 7 3; 3 6]'
    [m, n] = deal(sizes(1), sizes(2));
    A = sample_matrix(m, n, kind, 1);
    u = sample_matrix(m, 2, kind, 2);
    v = sample_matrix(n, 2, kind, 3);
    for options = {{'econ'}, {}}
      [Q, R] = qr(A, options{1}{:});
      [Q1, R1] = qrupdate(Q, R, u, v);
      check_qr('qrupdate', Q1, R1, A + u * v');
      [Q1, R1] = qrinsert(Q, R, [4 1], u);
      check_qr('qrinsert', Q1, R1, [u(:, 2), A(:, 1:2), u(:, 1), A(:, 3:n)]);
      [Q1, R1] = qrinsert(Q, R, n + 1, A(:, 1));
      check_qr('dependent column', Q1, R1, A(:, [1:n, 1]));
      [Q1, R1] = qrdelete(Q, R, [1 3]);
      check_qr('qrdelete', Q1, R1, A(:, [2, 4:n]));
    end
    [Q1, R1] = qrinsert(Q, R, 2, v(:, 1), 'row');
    check_qr('row in', Q1, R1, [A(1, :); v(:, 1).'; A(2:m, :)]);
    [Q1, R1] = qrdelete(Q, R, 2, 'row');
    check_qr('row out', Q1, R1, A([1, 3:m], :));

    H = A' * A + eye(n);
    x = v(:, 1);
    R = chol(H);
    check_close('cholupdate', cholupdate(R, x), chol(H + x * x'));
    check_close('downdate', cholupdate(chol(H + x * x'), x, '-'), R);
    rest = [1, 3:n];
    check_close('choldelete', choldelete(R, 2), chol(H(rest, rest)));
    check_close('cholinsert', cholinsert(chol(H(rest, rest)), 2, H(:, 2)), R);
    check_close('inverses', [cholinv(H), chol2inv(R)], [inv(H), inv(H)]);
  end
end
check_close()  % expect: 300 checks
