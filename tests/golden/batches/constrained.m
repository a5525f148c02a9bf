% lse meets its constraints, and leaves no gradient along the directions that they allow.
randn('state', 7);
for kind = 1:4
  for sizes = [9 6 2; 3 5 2; 4 4 4; 6 3 0; 40 35 9]'
    [m, n, p] = deal(sizes(1), sizes(2), sizes(3));
    [A, b] = deal(random_pages(kind, m, n), random_pages(kind, m, 2));
    [B, d] = deal(random_pages(kind, p, n), random_pages(kind, p, 2));
    [Q, ~] = qr(B');
    for place = {@feval, @on_gpu}
      x = place{1}(@lse, A, b, B, d);
      judge('constraints', B * x - d, norm(B, 1) * norms(x));
      judge('gradient', Q(:, p + 1:n)' * (A' * (A * x - b)), ...
            norms(A') * (norms(A) * norms(x) + norms(b)));
    end
  end
end
judge()                                                      % expect: 80 judged

disp(mat2str(on_gpu(@lse, eye(3), [2; 3; 4], [1 1 1], 6), 6))         % expect: [1;2;3]
disp(mat2str(on_gpu(@lse, [1 1], 0, [1e-30 0; 0 1], [2e-30; 3]), 6))  % expect: [2;3]
disp(mat2str(on_gpu(@lse, [1; 1], [1; 3], [], []), 6))                % expect: 2
complaint(@lse, eye(3), ones(3, 1), [1 2 3; 0.1 0.2 0.3], [1; 2])
% expect: lse: the rows of B must be linearly independent
complaint(@lse, eye(2), [1; 1], [1 0; 0 1; 1 1], [1; 1; 2])
% expect: lse: the rows of B must be linearly independent
complaint(@lse, [1 2; 3 6], [1; 1], [1 2], 1)
% expect: lse: the columns of [A; B] must be linearly independent
complaint(@lse, [1 2 3], 1, [1 0 0], 1)
% expect: lse: the columns of [A; B] must be linearly independent
complaint(@lse, [1 NaN], 1, [1 0], 1)      % expect: lse: A and B must not contain Inf or NaN
complaint(@lse, eye(2), [1; 1; 1], [1 0], 1)
% expect: lse: nonconformant arguments (A is 2x2, b is 3x1, B is 1x2, d is 1x1)
