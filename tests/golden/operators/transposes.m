% Transposes of each kind of array.
show([1 2 3; 4 5 6]')  % expect: double [3 2] [1 2 3 4 5 6]
show([1i 2; 3 4i]')  % expect: double [2 2] [0-1i 2-0i 3-0i 0-4i]
show([1i 2; 3 4i].')  % expect: double [2 2] [0+1i 2+0i 3+0i 0+4i]
show(single([1i 2])')  % expect: single [2 1] [0-1i 2-0i]
show((1:3)')  % expect: double [3 1] [1 2 3]
show(zeros(0, 3)')  % expect: double [3 0] []
show(int16([1 2; 3 4])')  % expect: int16 [2 2] [1 2 3 4]
show(transpose([true false; true true]))  % expect: logical [2 2] [true false true true]
show(ctranspose([1i 2]))  % expect: double [2 1] [0-1i 2-0i]
c = {1, 'two'; 3, {4}}';
disp(c{2, 1})  % expect: two
s = struct('a', {1, 2, 3; 4, 5, 6})';
show([s.a])  % expect: double [1 6] [1 2 3 4 5 6]
A = reshape(1:301 * 131, 301, 131);
show(isequal(A', (1:301) + 301 * (0:130)'))  % expect: logical [1 1] true
v = rand(1, 100);
w = v';
w(1) = -1;
show(v(1) >= 0)  % expect: logical [1 1] true
