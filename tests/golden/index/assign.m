% Growth, conformance and the class of the result.
A = zeros(2, 3); A(:, 2) = [1 2]; A(1, :) = 7;
show(A)  % expect: double 2x3 7 0 7 2 7 0
A(3, 4) = 9;
show(A)  % expect: double 3x4 7 0 0 7 2 0 7 0 0 0 0 9
A(A == 7) = [1 2 3];
show(A)  % expect: double 3x4 1 0 0 2 2 0 3 0 0 0 0 9
B = [1 2; 3 4]; B(:, :, 2) = [5 6; 7 8]; B(3, 1, 1) = 9;
show(B)  % expect: double 3x2x2 1 3 9 2 4 0 5 7 0 6 8 0
column = [1; 2]; column(4) = 5; one = 1; one(3) = 2;
show(column, one)  % expect: double 4x1 1 2 0 5; double 1x3 1 0 2
E = []; E(:, 1) = 1:3; F = []; F(2, :) = [1; 2]; P = []; P(:, :, 2) = [1 2];
show(E, F, P)  % expect: double 3x1 1 2 3; double 2x2 0 1 0 2; double 1x2x2 0 0 1 2
fresh(2) = int8(5); word(1:2) = 'ok'; flags(2) = true;
show(fresh, word, flags)  % expect: int8 1x2 0 5; char 1x2 'ok'; logical 1x2 0 1
x = 1:4; x(end:-1:1) = x;
show(x)  % expect: double 1x4 4 3 2 1
x = [2 3 1]; x(x) = x;
show(x)  % expect: double 1x3 1 2 3
x = 1:3; y = x; y(2) = 0; y(:) = y + 1;
show(x, y)  % expect: double 1x3 1 2 3; double 1x3 2 1 4
x = int8([1 2]); x(2) = 300; y = single([1 2]); y(1) = 2i;
show(x, y)  % expect: int8 1x2 1 127; single 1x2 0+2i 2+0i
x = [1 2]; x(2) = 'a'; y = 'ab'; y(2) = 99; z = [1 2]; z(1) = single(3);
show(x, y, z)  % expect: double 1x2 1 97; char 1x2 'ac'; double 1x2 3 2
z = [1i 2i 3]; z(1) = 1;
show(z)  % expect: double 1x3 1+0i 0+2i 3+0i
z(2) = 2;
show(z)  % expect: double 1x3 1 2 3
z = complex([1 2]); z(1) = 5;
show(z)  % expect: double 1x2 5 2
x = 1:3; x([]) = 5; x([], :) = zeros(0, 3);
show(x)  % expect: double 1x3 1 2 3
c = {}; c(2) = 5; c(3:4) = {'a', 'b'};
show(c)  % expect: cell 1x4 {double 0x0} {double 1x1 5} {char 1x1 'a'} {char 1x1 'b'}
s = struct('a', 1, 'b', 2); s(2) = struct('b', 4, 'a', 3);
show(s)  % expect: struct 1x2 a=<double 1x1 1> a=<double 1x1 3> b=<double 1x1 2> b=<double 1x1 4>
z = [1i 2; 3 4]; z(:, 2) = [5i; 6]; z(1, :) = 7; t = 'abcd'; t(2:3) = 'x';
show(z, t)  % expect: double 2x2 7 3 7 6; char 1x4 'axxd'
% MATLAB lets these replace an empty matrix.
s = []; s(1) = struct('a', 1); c = []; c(2) = {1}; f = []; f(1) = @sin;
show(s, c, f)
% expect: struct 1x1 a=<double 1x1 1>; cell 1x2 {double 0x0} {double 1x1 1}; function_handle 1x1
