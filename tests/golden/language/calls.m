1;
function [a, b, varargout] = report(x, y, varargin)
  printf('%d in, %d out, kept %s\n', nargin, nargout, mat2str(isargout(1:2)));
  a = 1;
  b = 2;
  varargout = {3};
end
function names(a, b)
  printf('<%s> <%s>\n', inputname(1), inputname(2));
end
function varargout = checked(varargin)
  narginchk(1, 2);
  nargoutchk(0, 1);
  varargout = {1, 2};
end
function guarded(fail)
  guard = onCleanup(@() disp('cleaned'));
  disp('body')
  if fail
    error('failed');
  end
end
report();
x = report(1);
[~, x] = report(1, 2, 3);
[x, y, z] = feval(@report, 1);
[x, y] = feval('report');
disp([nargin('report'), nargout('report'), nargin(@names), nargout('names'), nargin(@(a, b) 1)])
names(x, y);
names(z, 1 + 1);
try, checked(); catch err, disp(err.message); end
try, checked(1, 2, 3); catch err, disp(err.message); end
try, [x, y] = checked(1); catch err, disp(err.message); end
disp(nthargout(2, @max, [1 5 2]))
disp(nthargout(2, 3, @size, ones(2, 3, 4)))
disp(cell2mat(nthargout([2 1], @max, [1 5 2])))
disp(builtin('numel', 1:3))
disp(func2str(@sin))
disp(func2str(@(x) x + 1))
disp(feval(str2func('@(x) 2 * x'), 4))
disp(feval(str2func('max'), [1 7]))
disp(func2str(str2func('+')))
disp([functions(@sin).function, ' ', functions(@sin).type, ' ', functions(@() 1).type])
guarded(false);
try, guarded(true); catch err, disp(err.message); end
guard = onCleanup(@() disp('cleared'));
copy = guard;
clear guard
disp('a copy is left')
clear copy
disp('done')
