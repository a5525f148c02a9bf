% find, lookup and counting.
addpath(fullfile(fileparts(mfilename('fullpath')), '..', 'index'));
A = [0 2; 3 0; 0 4];
show(find(A), find([0 1 1]), find(0), find([]), find(zeros(1, 2)), find(zeros(0, 3)))
% expect: double 3x1 2 4 6; double 1x2 2 3; double 0x0; double 0x0; double 1x0; double 0x1
show(find(A, 2), find(A, 2, 'last'), find([0 1i NaN]), nonzeros(A'))
% expect: double 2x1 2 4; double 2x1 4 6; double 1x2 2 3; double 3x1 2 3 4
[i, j, v] = find(int8(A));
show(i, j, v)  % expect: double 3x1 2 1 3; double 3x1 1 2 2; int8 3x1 3 2 4
show(lookup([1 2 2 3], [0 2 2.5 9]), lookup([3 2 1], [0 2.5 4]), lookup(1:3, [0 9], 'lr'))
% expect: double 1x4 0 3 3 4; double 1x3 3 1 0; double 1x2 1 2
show(lookup(1:3, [2 2.5], 'm'), lookup(1:3, [2 2.5], 'b'), lookup({'a', 'c'}, 'b'))
% expect: double 1x2 2 0; logical 1x2 1 0; double 1x1 1
[n, bin] = histc([0 1 2 2 5 6 NaN], [1 2 5]);
show(n, bin, histc(A, 0:2:4), histc(A, [0 3], 2), histc(1, 0:1))
% expect: double 1x3 1 2 1; double 1x7 0 1 2 2 3 0 0; double 3x2 2 1 0 1 1 1; double 3x2 2 1 1 0 1 0; double 2x1 0 1
show(accumarray([1; 3; 1], [1 2 3]), accumarray([1 2; 2 1; 1 2], 1), accumarray([2; 2], 1i, [3 1]))
% expect: double 3x1 4 0 2; double 2x2 0 1 2 0; double 3x1 0+0i 0+2i 0+0i
show(accumarray([1; 3; 1], [1 2 3], [], @prod, -1), accumarray([1; 1], [4 5], [2 1], @(x) {x}))
% expect: double 3x1 3 -1 2; cell 2x1 {double 2x1 4 5} {double 0x0}
show(accumarray([1; 3; 1], [-1 -2 -3], [], @max))  % expect: double 3x1 -1 0 -2
try, accumarray(3, 1, [2 1]); catch err, disp(err.message); end
% expect: accumarray: index out of range
