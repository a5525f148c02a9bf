disp(mat2str(nthargout(6, @pcg, diag(1:4), ones(4, 1)), 8))  % expect: [1 4]
disp(mat2str(eigs(@(x) x ./ (1:5)', 5, 2, 'sm'), 8))  % expect: [2;1]
try, pcg(eye(3), [1; 2]); catch err, disp(err.identifier); end  % expect: glame:iterative:operator
try, gmres(eye(2), [1 2]); catch err, disp(err.identifier); end  % expect: glame:iterative:size
try, ichol(-eye(2)); catch err, disp(err.identifier); end  % expect: glame:iterative:pivot
try, ilu([0 1; 1 0]); catch err, disp(err.identifier); end  % expect: glame:iterative:pivot
