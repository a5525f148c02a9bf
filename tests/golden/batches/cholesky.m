% pagechol by residuals, on both sides of each width of kernel, and its report of failures.
randn('state', 2);
warning('error', 'glame:gpu:round-trip');
for kind = 1:4
  for n = [1 3 4 7 16 17 32 33 70]
    G = random_pages(kind, n, 2 * n, 5, 2);
    A = pagemtimes(G, 'none', G, 'ctranspose');
    junk = triu(NaN(n), 1);
    spoiled = A;
    spoiled(n, n, 3) = -1;
    spoiled(ceil(n / 2), ceil(n / 2), 8) = NaN;
    for place = {@feval, @on_gpu}
      R = place{1}(@pagechol, A + junk');
      L = place{1}(@pagechol, A + junk, 'lower');
      judge('upper', pagemtimes(R, 'ctranspose', R, 'none') - A, norms(A));
      judge('lower', pagemtimes(L, 'none', L, 'ctranspose') - A, norms(A));
      assert(R, R .* triu(ones(n)));
      assert(L, L .* tril(ones(n)));

      [R, P] = place{1}(@pagechol, spoiled);
      assert(P, reshape([0 0 n 0 0 0 0 ceil(n / 2) 0 0], 1, 1, 5, 2));
      leading = (1:n) < P | P == 0;
      factored = A .* (leading & pagetranspose(leading));
      judge('failed', pagemtimes(R, 'ctranspose', R, 'none') - factored, norms(A));
    end
  end
end
judge()                                                      % expect: 216 judged
warning('off', 'glame:gpu:round-trip');

disp(mat2str(on_gpu(@pagechol, cat(3, [4 2; 2 10], [1 0; 0 Inf]))(:, :), 6))
% expect: [2 1 1 0;0 3 0 Inf]
[R, P] = on_gpu(@pagechol, zeros(0, 0, 2));
disp(mat2str([size(R), P(:)']))                              % expect: [0 0 2 0 0]
disp(mat2str(size(on_gpu(@pagechol, zeros(3, 3, 0)))))       % expect: [3 3 0]
complaint(@pagechol, cat(3, eye(2), [1 2; 2 1], -eye(2)))
% expect: pagechol: page 2 must be positive definite (leading minor of order 2)
complaint(@pagechol, cat(3, eye(40), eye(40), diag([1:36, 0, 1:3])), 'lower')
% expect: pagechol: page 3 must be positive definite (leading minor of order 37)
complaint(@pagechol, ones(2, 3, 2))        % expect: pagechol: the pages of A must be square
