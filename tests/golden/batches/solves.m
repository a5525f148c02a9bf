% pagemldivide, pagemrdivide and pageinv on the GPU by residuals, on both sides of each width of
% kernel, with few and many columns.
randn('state', 3);
warning('error', 'glame:gpu:round-trip');

function judge_solution(name, A, X, B)
  judge(name, pagemtimes(A, X) - B, norms(A) .* norms(X));
end

for kind = 1:4
  for n = [2 4 7 16 17 32 33 50]
    A = random_pages(kind, n, n, 9);
    A(1, 1, :) = 0;
    for width = [1 3 37]
      B = random_pages(kind, n, width, 9);
      judge_solution('pagemldivide', A, on_gpu(@pagemldivide, A, B), B);
    end
    [Y, rconds] = on_gpu(@pageinv, A);
    judge_solution('pageinv', A, Y, eye(n));
    judge('rcond', rconds .* norms(A) .* norms(Y) - 1, n);

    X = on_gpu(@pagemldivide, A, 'ctranspose', B(:, :, 1));
    judge_solution('one B', pagectranspose(A), X, B(:, :, 1));
    [X, one] = on_gpu(@pagemldivide, A(:, :, 2), B);
    judge_solution('one A', A(:, :, 2), X, B);
    judge('its rcond', one - rconds(2), n * rconds(2));
    B = random_pages(kind, n, 2, 1, 3);
    [X, each] = on_gpu(@pagemldivide, A, B);
    judge_solution('broadcast', A, X, B);
    judge('their rconds', each - rconds, n * rconds);
    X = on_gpu(@pagemrdivide, pagetranspose(B), A);
    judge_solution('pagemrdivide', pagetranspose(A), pagetranspose(X), B);
  end
end
judge()                                                      % expect: 352 judged
