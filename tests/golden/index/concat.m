% Classes, empties and blocks in brackets and braces.
A = [1 2; 3 4];
show([A, [5; 6]; 7:9])  % expect: double 3x3 1 3 7 2 4 8 5 6 9
show([1.6, int8(1), int16(300)], [true, 2], [true; false], [single(1), 2i])
% expect: int8 1x3 2 1 127; double 1x2 1 2; logical 2x1 1 0; single 1x2 1+0i 0+2i
show(['a', 98], ['ab'; 'c'], ['', 'a'; 'b', []])
% expect: char 1x2 'ab'; char 2x2 'acb '; char 2x1 'ab'
show([[], 1], [zeros(1, 0); 1 2], [zeros(1, 0), [1; 2]], [zeros(0, 2); A])
% expect: double 1x1 1; double 1x2 1 2; double 2x1 1 2; double 2x2 1 3 2 4
show([zeros(1, 0); zeros(1, 0)], [zeros(1, 0), zeros(0, 1)], [[], zeros(0, 3)])
% expect: double 2x0; double 0x0; double 0x3
N = reshape(1:4, 1, 2, 2);
show([N, N], [N; N])  % expect: double 1x4x2 1 2 1 2 3 4 3 4; double 2x2x2 1 1 2 2 3 3 4 4
show([{1}, 2, [], {}], [{1}; 'ab'], {1, {}; [], 'a'})
% expect: cell 1x2 {double 1x1 1} {double 1x1 2}; cell 2x1 {double 1x1 1} {char 1x2 'ab'}; cell 2x2 {double 1x1 1} {double 0x0} {cell 0x0} {char 1x1 'a'}
show([struct('a', 1, 'b', 2), [], struct('b', 4, 'a', 3)])
% expect: struct 1x2 a=<double 1x1 1> a=<double 1x1 3> b=<double 1x1 2> b=<double 1x1 4>
show(horzcat(), horzcat(1, [2 3]), vertcat([1 2], [], int8([3 4])))
% expect: double 0x0; double 1x3 1 2 3; int8 2x2 1 3 2 4
show(cat(3, [], [1 2], [3 4]), cat(4, N, N), cat(3, [], []))
% expect: double 1x2x2 1 2 3 4; double 1x2x2x2 1 2 3 4 1 2 3 4; double 0x0x2
x = 1:2; for k = 3:5, x = [x, k]; end; x = [x, x];
show(x)  % expect: double 1x10 1 2 3 4 5 1 2 3 4 5
x = [1; 2]; kept = x; x = [x; 3]; x = [x; int8(4)];
show(x, kept)  % expect: int8 4x1 1 2 3 4; double 2x1 1 2
t = 'ab'; t = [t, 'c']; t = [t, 100]; c = {1}; c = [c, {2}]; c = [c, 3];
show(t, c)  % expect: char 1x4 'abcd'; cell 1x3 {double 1x1 1} {double 1x1 2} {double 1x1 3}
M = [1; 2]; M = [M, [3; 4]]; M = [M; 5 6];
show(M)  % expect: double 3x2 1 2 5 3 4 6
