% Assigning [] removes elements.
v = 1:5; v([1 4 4]) = []; w = (1:3)'; w(end) = [];
show(v, w)  % expect: double 1x3 2 3 5; double 2x1 1 2
A = reshape(1:12, 3, 4); A(:, [1 3]) = []; A(2, :) = [];
show(A)  % expect: double 2x2 4 6 10 12
A = [1 2; 3 4]; A(2:3) = []; B = [1 2; 3 4]; B(:) = []; C = [1 2; 3 4]; C(:, :) = [];
show(A, B, C)  % expect: double 1x2 1 4; double 0x0; double 0x2
N = reshape(1:8, 2, 2, 2); N(:, :, 1) = []; P = reshape(1:3, 1, 1, 3); Q = P; P([1 1]) = []; Q(1) = [];
show(N, P, Q)  % expect: double 2x2 5 6 7 8; double 1x1x2 2 3; double 1x2 2 3
A = [1 2; 3 4]; A([]) = []; A([], 2) = []; A(A > 9) = [];
show(A)  % expect: double 2x2 1 3 2 4
c = {1, 'a', 3}; d = c; d(2) = [];
show(c, d)
% expect: cell 1x3 {double 1x1 1} {char 1x1 'a'} {double 1x1 3}; cell 1x2 {double 1x1 1} {double 1x1 3}
s = struct('a', {1, 2, 3}); s([true false true]) = [];
show(s)  % expect: struct 1x1 a=<double 1x1 2>
z = [1 2i 3]; z(2) = [];
show(z)  % expect: double 1x2 1 3
% In MATLAB, a subscript that covers its dimension counts as a colon.
v = 1:3; v(1, 2) = [];
show(v)  % expect: double 1x2 1 3
