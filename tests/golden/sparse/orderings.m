% Orderings are judged by what they are for, since any good one will do.
shuffle = [4 7 1 8 3 6 2 5];
chain = eye(8) + diag(ones(7, 1), 1) + diag(ones(7, 1), -1);
chain(4, 5) = 0;
chain(5, 4) = 0;
A = chain(shuffle, shuffle);
p = symrcm(A);
disp([isequal(sort(p), 1:8), bandwidth(A(p, p), 'lower')] == 1)   % expect:   1  1

arrow = 8 * eye(6);
arrow(1, 2:6) = 1;
arrow(2:6, 1) = 1;
disp(nnz(chol(arrow)))                    % expect: 21
p = symamd(arrow);
disp(nnz(chol(arrow(p, p))))              % expect: 11
disp(isequal(amd(arrow), p))              % expect: 1
B = [ones(5, 1), eye(5)];
p = colamd(B);
disp(nnz(chol(B(:, p)' * B(:, p) + eye(6))))   % expect: 11
disp(mat2str(size(symrcm([]))))           % expect: [1 0]

S = sprandsym(20, 0.3);
disp(issymmetric(S) && nnz(S) > 0)        % expect: 1
disp(isequal(sprandsym(arrow) ~= 0, arrow ~= 0))   % expect: 1
disp(nzmax(ones(2, 3)))                   % expect: 6
