% Pages that are singular, nearly so or not finite get the host's results and warnings.
randn('state', 4);
warning('off', 'Octave:singular-matrix');
for kind = 1:4
  for n = [3 32 40]
    A = random_pages(kind, n, n, 6) + n * eye(n);
    A(:, 2, 2) = 0;
    A(n, 1, 4) = NaN;
    A(1, :, 5) = A(1, :, 5) * 1e-20;
    B = random_pages(kind, n, 2, 6);
    [X, rconds] = on_gpu(@pagemldivide, A, B);
    [wanted, wanted_rconds] = pagemldivide(A, B);
    bad = [2 4 5];
    assert(rconds(bad), wanted_rconds(bad), -1e-3);
    assert(isnan(X), isnan(wanted));
    judge('the rest', X(:, :, [1:3, 6]) - wanted(:, :, [1:3, 6]), norms(wanted(:, :, [1:3, 6])));
    assert(isinf(on_gpu(@pageinv, A)), isinf(pageinv(A)));
  end
end
judge()                                                      % expect: 12 judged

complaint(@pagemldivide, cat(3, eye(2), eye(2), ones(2)), [1; 2])
% expect: page 3: matrix singular to machine precision
complaint(@pagemldivide, cat(3, eye(2), ones(2)), ones(2, 1, 1, 3))
% expect: page 2: matrix singular to machine precision
complaint(@pageinv, cat(3, eye(2), [1 0; 0 1e-20]))
% expect: page 2: matrix singular to machine precision, rcond = 1e-20
complaint(@pageinv, cat(3, eye(40), zeros(40)))
% expect: page 2: matrix singular to machine precision
complaint(@pageinv, ones(2, 2, 50))        % expect: page 1: matrix singular to machine precision
complaint(@pageinv, cat(3, eye(2), [1 0; 0 3e-16]))          % expect: nothing
complaint(@pageinv, ones(2, 3, 2))         % expect: pageinv: the pages of X must be square
complaint(@pagemldivide, ones(2), ones(3, 1))
% expect: pagemldivide: the pages of A and B do not conform

disp(mat2str(on_gpu(@pagemldivide, cat(3, ones(2), 2 * eye(2)), [2; 2])(:, :), 6))
% expect: [1 1;1 1]
disp(mat2str(on_gpu(@pagemldivide, cat(3, [1; 1], [2; 0]), [1; 3])(:, :), 6))  % expect: [2 0.5]
disp(mat2str(on_gpu(@pagemldivide, cat(3, 2, 4), [4 8])(:, :)))       % expect: [2 4 1 2]
disp(mat2str(on_gpu(@pageinv, cat(3, 2, 0))(:, :)))                   % expect: [0.5 Inf]
disp(mat2str(size(on_gpu(@pageinv, zeros(3, 3, 0)))))                 % expect: [3 3 0]
disp(mat2str(size(on_gpu(@pagemldivide, eye(2), zeros(2, 0, 3)))))    % expect: [2 0 3]
