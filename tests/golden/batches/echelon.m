% rref recovers a known echelon form from a mixture of its rows.
randn('state', 6);
for kind = 1:4
  for sizes = [1 1 1; 5 5 5; 9 4 3; 3 100 3; 45 70 40]'
    [m, n, r] = deal(sizes(1), sizes(2), sizes(3));
    bound = floor(linspace(1 + (n > r), n - (n > r + 1) * floor(n / 3), r));
    E = random_pages(kind, r, n) .* ((1:n) > bound');
    E(:, bound) = eye(r);
    [Q, ~] = qr(random_pages(kind, m, r), 0);
    for place = {@feval, @on_gpu}
      [R, found] = place{1}(@rref, Q * E, sqrt(eps(class(E))));
      assert(found, bound);
      assert(R(:, bound), eye(m, r, class(E)));
      judge('rref', R - [E; zeros(m - r, n)], norms(E));
    end
  end
end
judge()                                                      % expect: 40 judged

[R, found] = on_gpu(@rref, magic(4));
disp([mat2str(R, 6), mat2str(found)])      % expect: [1 0 0 1;0 1 0 3;0 0 1 -3;0 0 0 0][1 2 3]
disp(mat2str(on_gpu(@rref, [1 0; 0 1e-3], 1e-2)))            % expect: [1 0;0 0]
disp(mat2str(on_gpu(@rref, int8([2 4; 1 2]))))               % expect: [1 2;0 0]
disp(mat2str(on_gpu(@rref, [NaN 1; NaN 4])))                   % expect: [NaN NaN;NaN NaN]
[R, found] = on_gpu(@rref, zeros(0, 3));
disp(mat2str([size(R), size(found)]))                        % expect: [0 3 1 0]
complaint(@rref, ones(2, 2, 2))            % expect: rref: A must be a 2-D numeric matrix
