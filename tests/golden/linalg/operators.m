% The matrix operators on small cases. The expected output is Octave's.
warning('off', 'all');
A = [1 2; 3 4];
show(A * A, A' * A, A * [1; 1], [1 1] * A, [1 2] * [3; 4], [1; 2] * [3 4])
show(A * single(A), A * (A > 1), [1i 2] * A, A * [1i; 2], [1i 2] * [1i 2]')
show(zeros(2, 0) * zeros(0, 3), zeros(0, 2) * A, zeros(1, 0) * zeros(0, 1), 'ab' * A)
disp(mat2str([0 0; 0 0] * [NaN 1; 1 1]))
disp(mat2str([NaN 1; 1 1] * [0; 0]))
show(A \ [5; 6], [5 6] / A, A' \ [5; 6], [2 1; 0 4] \ [4; 8], [2 1; 1 2] \ [3; 3])
show([1 2; 2 4] \ [1; 2], [1 2; 0 0] \ [1; 2], zeros(2) \ [1; 2], [1 2] \ 5, 5 / [1; 2])
show([1 1; 1 2; 1 3] \ [1; 2; 2], A \ [1i; 2], zeros(0, 2) \ zeros(0, 3), [] \ [], [] / [])
disp(mat2str([1 2; 3 4; 5 NaN] \ [1; 2; 3]))
disp(mat2str(isnan([1 2; 3 4; 5 7] \ [1 1; 2 2; NaN 3])))
show(A ^ 0, A ^ 1, A ^ 5, A ^ -2, single(A) ^ 2, [] ^ 2)
show([2 1; 1 2] ^ 0.5, A ^ 0.5, 2 ^ A, (-2) ^ A, A ^ 1i)
failure('A * [1 2 3]')
failure('ones(2, 3)'' * ones(3, 2)')
failure('A \ [1 2 3]')
failure('A / [1 2 3]')
