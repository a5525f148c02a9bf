% A partition shares its parent's storage, and must behave like a copy of the same block.
A = reshape(1:400, 20, 20);
[~, ~, ~, W] = FLA_Part_2x2(A, 3, 4, 'FLA_TL');
[~, ~, ~, row] = FLA_Part_2x2(A, 19, 2, 'FLA_TL');
C = A(4:20, 5:20);
forms = {@(X) X(2, 3), @(X) X(40), @(X) X(:, 2), @(X) X(2, :), @(X) X(:), @(X) X(X > 300), ...
         @(X) X([3 1], end:-2:1), @(X) X(2, :, [1 1]), @(X) [X, X; X, single(X)], ...
         @(X) cat(3, X, X), @tril, @triu, @diag, @size};
disp(nnz(cellfun(@(f) ~isequal(f(W), f(C)), forms)))  % expect: 0
show(row(2:3), row([3 1]), diag(row)(2, 2))
% expect: double 1x2 80 100; double 1x2 100 60; double 1x1 80
A(1:17, 1:16) = W;
disp(isequal(A(1:17, 1:16), C, W))  % expect: 1
V = W;
V(1, 1) = 0;
V(:, 2) = [];
show(V(1, 1:2), W(1, 1:2))  % expect: double 1x2 0 124; double 1x2 84 104
