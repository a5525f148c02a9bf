% Maxima, minima and truth along a dimension.
A = [1 NaN 3; 7 NaN -2; 7 NaN NaN];
[m, k] = max(A);
show([m; k])  % expect: double [2 3] [7 2 NaN 1 3 1]
[m, k] = min(A, [], 2);
show([m k])  % expect: double [3 2] [1 -2 7 1 3 1]
[m, k] = max(A, [], 'all');
show([m k])  % expect: double [1 2] [7 2]
[m, k] = min(A, [], 2, 'linear');
show(k)  % expect: double [3 1] [1 8 3]
show(max(A, [], 'includenan'))  % expect: double [1 3] [7 NaN NaN]
show(max(reshape(1:8, 2, 2, 2), [], [1 2]))  % expect: double [1 1 2] [4 8]
x = [NaN(1, 600), zeros(1, 3000)];
x([1700 2900]) = 5;
x(3599) = -1;
[~, k] = max(x);
[~, l] = min(x);
show([k l])  % expect: double [1 2] [1700 3599]
show(max([1 -3i 2]))  % expect: double [1 1] -0-3i
show([max([3 -3 3i NaN]) min([NaN -3 3i])])  % expect: double [1 2] [-3+0i 0+3i]
show(max(int8([1 5; 7 2])))  % expect: int8 [1 2] [7 5]
show(max([true false]))  % expect: logical [1 1] true
show(max('ab'))  % expect: double [1 1] 98
show(max([]))  % expect: double [0 0] []
show(max(zeros(3, 0)))  % expect: double [1 0] []
show(max([1 NaN 5], [2; NaN]))  % expect: double [2 3] [2 1 2 NaN 5 5]
show(min(int8([1 5]), 2.5))  % expect: int8 [1 2] [1 3]
show(min(single(1), 2))  % expect: single [1 1] 1
show(max([1 NaN], 2, 'includenan'))  % expect: double [1 2] [2 NaN]
[m, k] = cummax([NaN 1 NaN 3 2]);
show([m; k])  % expect: double [2 5] [NaN 1 1 2 1 2 3 4 3 4]
show(cummin([3 1; 2 4; 5 0]))  % expect: double [3 2] [3 2 2 1 1 0]
show(cummax([1 3 2], 'reverse'))  % expect: double [1 3] [3 3 2]
show(any([0 0; 0 1]))  % expect: logical [1 2] [false true]
show(any([0 0; 0 1], 2))  % expect: logical [2 1] [false true]
show(all([1 1; 0 1i], 2))  % expect: logical [2 1] [true false]
show(all([true true; false true]))  % expect: logical [1 2] [false true]
show(all([1 1; 0 1], 'all'))  % expect: logical [1 1] false
show([any([]) all([]) any(NaN) all(NaN) any(int8([0 2]))])
% expect: logical [1 5] [false true false true true]
show(all(zeros(0, 2)))  % expect: logical [1 2] [true true]
show([nnz([1 0 NaN]) nnz([true false]) nnz('a') nnz([0 1i]) nnz([])])
% expect: double [1 5] [2 1 1 1 0]
