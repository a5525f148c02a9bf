% Eigenvalues near a shift come largest first if A is Hermitian, and otherwise nearest first.
A = diag(1:30);
disp(mat2str(eigs(A, 3, 10.2)', 6))  % expect: [11 10 9]
A(1, 2) = 1;
disp(mat2str(eigs(A, 3, 10.2)', 6))  % expect: [10 11 9]
disp(mat2str(eigs(A, 3, 'sm')', 6))  % expect: [1 2 3]
