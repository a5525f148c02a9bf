% The demonstration that comes with a paper's code.
warning off all
rand('state', 0); randn('seed', 1);
if ~exist('n', 'var'), n = 3; end
[x, out] = shrinkage_solver(pascal(n), (1:n)', 'MaxIter', 6)
disp(['objective = ' num2str(out.hist.obj(end))])
try, shrinkage_solver(1, 1, 'x', 1), catch, disp(lasterr), end
try, shrinkage_solver(1), catch, disp(lasterr), end
