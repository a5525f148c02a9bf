% The operators \ and /, inv, det and rcond, for every structure, well and ill conditioned.
rng(2);
for type = 1:4
  hard = 1000 * eps(class(sample(1, 1, type)));
  for n = [2 7 70]
    for smallest = [0.1 hard]
      G = graded(n, n, type, smallest);
      R = triu(qr(G));
      H = graded(n, n, type, sqrt(smallest));
      for each = {G, R, R', H * H'}
        A = each{1};
        for B = {sample(n, 1, type), sample(n, 3, 2 - mod(type, 2)), sample(n, 2, 4 - mod(type, 2))}
          B = B{1};
          X = on_device(@(a, b) a \ b, A, B);
          judge('left', A * X - B, norm(A, 1) * norm(X, 1), A);
          X = on_device(@(a, b) a' \ b, A, B);
          judge('left turned', A' * X - B, norm(A, 1) * norm(X, 1), A);
          X = on_device(@(b, a) b / a, B', A);
          judge('right', X * A - B', norm(A, 1) * norm(X, 1), A);
          X = on_device(@(b, a) b / a', B', A);
          judge('right turned', X * A' - B', norm(A, 1) * norm(X, 1), A);
        end
        [X, estimate] = on_device(@inv, A);
        judge('inv', A * X - eye(n), norm(A, 1) * norm(X, 1), A);
        exact = 1 / (norm(A, 1) * norm(X, 1));
        assert(estimate > 0.9 * exact && estimate < 10 * exact);
        assert(on_device(@rcond, A), rcond(A), -0.1);
        if smallest == 0.1
          A = A * 3;
          judge('det', on_device(@det, A) - det(A), abs(det(A)) / rcond(A), A);
        end
      end
    end
  end
end
disp('square')  % expect: square

% Least squares: the residual is orthogonal to the columns, or the solution to the null space.
for type = 1:4
  for sizes = [5 1 9 4 80 33; 1 5 4 9 33 80]
    A = graded(sizes(1), sizes(2), type, 0.01);
    B = sample(sizes(1), 2, type);
    X = on_device(@(a, b) a \ b, A, B);
    judge('normal equations', A' * (A * X - B), norm(X, 1) + norm(B, 1), A);
    judge('least norm', X - pinv(A) * B, 100 * norm(X, 1), A);
    judge('turned', on_device(@(a, b) a' \ b, A', B) - X, 100 * norm(X, 1), A);
    judge('from the right', on_device(@(b, a) b / a, B.', A.').' - X, 100 * norm(X, 1), A);
  end
  A = graded(9, 4, type, 0.1);
  B = sample(9, 2, type);
  judge('lsqminnorm', on_device(@lsqminnorm, A, B) - A \ B, 10 * norm(A \ B, 1), A);
  for scale = [sqrt(realmin(class(A))) / 1e4, sqrt(realmax(class(A))) * 1e4]
    judge('far scale', gather(gpuArray(A * scale) \ B) * scale - A \ B, 10 * norm(A \ B, 1), A);
  end

  % Deficient rank, and a right-hand side that is not finite, give the host's own answer.
  A = sample(12, 3, type) * sample(3, 6, type);
  for A = {A, A', [A(:, 1:2), zeros(12, 1)]}
    B = sample(rows(A{1}), 2, type);
    judge('deficient', gather(gpuArray(A{1}) \ B) - A{1} \ B, norm(A{1} \ B, 1), A{1});
  end
end
disp('rectangular')  % expect: rectangular
disp(mat2str(gather(gpuArray([1 0; 0 2; 0 0]) \ [1 Inf; 4 1; 1 1])))  % expect: [1 NaN;2 NaN]
