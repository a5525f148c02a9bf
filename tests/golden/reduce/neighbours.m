% Differences, cross products and bsxfun.
show(diff([1 4 9 16]))  % expect: double [1 3] [3 5 7]
show(diff([1 4 9 16], 2))  % expect: double [1 2] [2 2]
show(diff([1 2 4; 8 16 32]))  % expect: double [1 3] [7 14 28]
show(diff([1 2 4; 8 16 32], 1, 2))  % expect: double [2 2] [1 8 2 16]
show(diff(reshape((1:12) .^ 2, 2, 3, 2), 1, 2))  % expect: double [2 2 2] [8 12 16 20 32 36 40 44]
show(diff(uint8([5 3 9])))  % expect: uint8 [1 2] [0 6]
show(diff([true false]))  % expect: double [1 1] -1
show(diff([1i 1i 2]))  % expect: double [1 2] [0+0i 2-1i]
show(diff(1))  % expect: double [0 0] []
show(diff([1 2 4; 8 16 32], 2))  % expect: double [1 2] [7 14]
show(cross([1 0 0], [0 1 0]))  % expect: double [1 3] [0 0 1]
show(cross([1 2; 3 4; 5 6], [0 1; 1 0; 0 0]))  % expect: double [3 2] [-5 0 1 0 6 -4]
show(cross([8 1 6; 3 5 7; 4 9 2], [1 0 0; 0 1 0; 0 0 1], 2))
% expect: double [3 3] [0 -7 9 6 0 -4 -1 3 0]
try, cross([1 2], [3 4]); catch err, disp(err.message); end
% expect: cross: must have at least one dimension with 3 elements
show(bsxfun(@minus, [1 2 3], [1; 2]))  % expect: double [2 3] [0 -1 1 0 2 1]
show(bsxfun(@(a, b) a + 2 * b, [1 2 3], [1; 2]))  % expect: double [2 3] [3 5 4 6 5 7]
show(bsxfun(@(a, b) a > b, [1; 3], reshape(1:4, 1, 2, 2)))
% expect: logical [2 2 2] [false true false true false false false false]
try, bsxfun(@(a, b) a + b, [1 2], [1 2 3]); catch err, disp(err.identifier); end
% expect: Octave:nonconformant-args
