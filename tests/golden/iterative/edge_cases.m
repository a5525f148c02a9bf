disp(mat2str(nthargout(6, @pcg, diag(1:4), ones(4, 1)), 8))  % expect: [1 4]
disp(mat2str(eigs(@(x) x ./ (1:5)', 5, 2, 'sm'), 8))  % expect: [2;1]
try, pcg(eye(3), [1; 2]); catch err, disp(err.identifier); end  % expect: glame:iterative:operator
try, gmres(eye(2), [1 2]); catch err, disp(err.identifier); end  % expect: glame:iterative:size
try, ichol(-eye(2)); catch err, disp(err.identifier); end  % expect: glame:iterative:pivot
try, ilu([0 1; 1 0]); catch err, disp(err.identifier); end  % expect: glame:iterative:pivot
[x, flag] = pcg(@(v, scale) scale * v, [3; 6], [], [], [], [], [], 3);
disp(mat2str([x', flag], 8))  % expect: [1 2 0]
x = pcg(diag(1:4), ones(4, 1), 1e-9, 2);
% expect: pcg stopped at iteration 2 without converging to the desired tolerance 1e-09 because the maximum number of iterations was reached.
% expect: The iterate returned (number 2) has relative residual 0.2
x = gmres(diag(1:4), ones(4, 1), [], 1e-9, 3, zeros(4));
% expect: gmres stopped at iteration 0 without converging to the desired tolerance 1e-09 because the preconditioner is singular.
% expect: The iterate returned (number 0) has relative residual 1
