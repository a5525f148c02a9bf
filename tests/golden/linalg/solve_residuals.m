% Division and inverses in four types, for each structure that is detected.
warning('error', 'Octave:singular-matrix');
warning('error', 'Octave:nearly-singular-matrix');
for kind = 1:4
  for n = [2 7 40]
    F = sample_matrix(n, n, kind, 1);
    I = eye(n);
    ill = graded_matrix(n, n, kind, logspace(0, log10(eps(class(F))) / 2, n));
    for matrix = {F, triu(F) + 3 * I, tril(F) + 3 * I, F' * F + I, F + F', ill}
      A = matrix{1};
      for B = {sample_matrix(n, 1, kind, 2), sample_matrix(n, 3, 3, 3)}
        b = B{1};
        c = b.';
        scale = norm(A, 1) * norm(inv(A), 1) * norm(b, 1);
        check_close('A \ b', A * (A \ b), b, norm(A, 1) * norm(A \ b, 1));
        check_close('A'' \ b', A' * (A' \ b), b, norm(A, 1) * norm(A' \ b, 1));
        check_close('A.'' \ b', A.' * (A.' \ b), b, norm(A, 1) * norm(A.' \ b, 1));
        check_close('c / A', (c / A) * A, c, norm(A, 1) * norm(c / A, 1));
        check_close('c / A''', (c / A') * A', c, norm(A, 1) * norm(c / A', 1));
        check_close('inv', inv(A) * (A * b), b, scale);
      end
      ratio = rcond(A) * cond(A, 1);
      check_close('rcond', double(ratio > 0.99 && ratio < 10), 1);
    end
  end
end

% Least norm: the residual is orthogonal to the range, and the solution to the null space.
for kind = 1:4
  for sizes = [9 5 5; 5 9 5; 9 5 3; 5 9 2]'
    A = graded_matrix(sizes(1), sizes(2), kind, 1:sizes(3));
    b = sample_matrix(sizes(1), 2, kind, 3);
    x = lsqminnorm(A, b);
    check_close('normal equations', A' * (A * x), A' * b);
    check_close('least norm', null(A)' * x, zeros(sizes(2) - sizes(3), 2), norm(x));
    check_close('pinv', pinv(A) * b, x);
    check_close('rank', rank(A), sizes(3));
    Q = orth(A);
    check_close('orth', Q * (Q' * A), A);
    if sizes(3) == 5
      check_close('rectangular \', A \ b, x);
      check_close('rectangular /', b' / A', x');
    end
  end
end
check_close()  % expect: 1032 checks
