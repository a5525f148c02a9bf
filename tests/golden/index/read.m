% The shape of what parentheses select, for each form of subscript.
A = [1 2 3; 4 5 6]; v = [10 20 30 40]; N = reshape(1:12, 2, 3, 2);
show(A(:, 2), A(2, :), A(:))  % expect: double 2x1 2 5; double 1x3 4 5 6; double 6x1 1 4 2 5 3 6
show(A([2 1], 3:-2:1))  % expect: double 2x2 6 3 4 1
show(A([1 2; 3 4]), A([1; 2]))  % expect: double 2x2 1 2 4 5; double 2x1 1 4
show(v([1; 2]), v'([1 2]), v([1 2; 3 4]))
% expect: double 1x2 10 20; double 2x1 10 20; double 2x2 10 30 20 40
show(v([]), v(zeros(0, 1)), v(zeros(0, 3)))  % expect: double 0x0; double 1x0; double 0x3
show(A(A > 2), v(v > 20), A(true(1, 3)))
% expect: double 4x1 4 5 3 6; double 1x2 30 40; double 1x3 1 4 2
show(v(false), v(true), A(false(2, 2)))  % expect: double 0x0; double 1x1 10; double 0x1
show(v([true false false false false]))  % expect: double 1x1 10
show(N(2, :), N(:, 2, :))  % expect: double 1x6 2 4 6 8 10 12; double 2x1x2 3 4 9 10
show(N(1, 2, 2, 1), N(2, 6))  % expect: double 1x1 9; double 1x1 12
page = N(1, 1, :);
show(page([2; 1; 1]))  % expect: double 1x1x3 7 1 1
show(A(:, :, [1 1]))  % expect: double 2x3x2 1 4 2 5 3 6 1 4 2 5 3 6
show(A(int8(2), uint64([1 3])), A(':'))  % expect: double 1x2 4 6; double 6x1 1 4 2 5 3 6
r = 2:3:20;
show(r(3), r(end:-3:1), r(1, [2 2]), r(:)(2))
% expect: double 1x1 8; double 1x3 20 11 2; double 1x2 5 5; double 1x1 5
show(int8(A)(1, :), single(A)(2), 'hello'([1 end]))
% expect: int8 1x3 1 2 3; single 1x1 4; char 1x2 'ho'
z = [1 2i 3];
show(z([1 3]), z(2), z(1))  % expect: double 1x2 1 3; double 1x1 0+2i; double 1x1 1
c = {1, 'b', [3 4]};
show(c([3 1]))  % expect: cell 1x2 {double 1x2 3 4} {double 1x1 1}
show(c{:})  % expect: double 1x1 1; char 1x1 'b'; double 1x2 3 4
show({c{[]}})  % expect: cell 0x0
s = struct('a', {1, 2, 3});
show(s(2), [s([3 1]).a])  % expect: struct 1x1 a=<double 1x1 2>; double 1x2 3 1
