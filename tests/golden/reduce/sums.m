% Sums, products, means and inner products.
A = reshape(1:12, 2, 3, 2);
show(sum(A))  % expect: double [1 3 2] [3 7 11 15 19 23]
show(sum(A, 2))  % expect: double [2 1 2] [9 12 27 30]
show(sum(A, 3))  % expect: double [2 3] [8 10 12 14 16 18]
show(sum([1 2], 5))  % expect: double [1 2] [1 2]
show(sum(A, 'all'))  % expect: double [1 1] 78
show(sum(A, [1 3]))  % expect: double [1 3] [18 26 34]
show(sum([]))  % expect: double [1 1] 0
show(sum(zeros(0, 3)))  % expect: double [1 3] [0 0 0]
show(sum(zeros(0, 3), 2))  % expect: double [0 1] []
show(sum([true false; true true], 2))  % expect: double [2 1] [1 2]
show(sum([true true], 'native'))  % expect: logical [1 1] true
show(sum(int8([127 1 -5])))  % expect: double [1 1] 123
show(sum(int8([127 1 -5]), 'native'))  % expect: int8 [1 1] [122]
show(sum(single([1 2]), 'double'))  % expect: double [1 1] 3
show(sum([1 NaN 2], 'omitnan'))  % expect: double [1 1] 3
show(sum([1e16 1 1 -1e16]))  % expect: double [1 1] 0
show(sum(1:100001) == 5000150001)  % expect: logical [1 1] true
show(abs(sum(single(0.1) * ones(1, 1e6)) - 1e5) < 1)  % expect: logical [1 1] true
show(sum((1:20000) * 1i) == 200010000i)  % expect: logical [1 1] true
show(prod([1 2; 3 4i]))  % expect: double [1 2] [3+0i 0+8i]
show(prod([]))  % expect: double [1 1] 1
show(prod(int8([-100 2]), 'native'))  % expect: int8 [1 1] [-128]
show(sumsq([1 2; 3 4i]))  % expect: double [1 2] [10 20]
show(cumsum([1 2; 3 4], 2))  % expect: double [2 2] [1 3 3 7]
show(cumsum(uint8([200 100]), 'native'))  % expect: uint8 [1 2] [200 255]
show(cumsum([1 NaN 3], 'reverse', 'omitnan'))  % expect: double [1 3] [4 3 3]
show(cumprod([1 2; 3 4]))  % expect: double [2 2] [1 3 2 8]
show(cumsum(zeros(0, 3)))  % expect: double [0 3] []
show(mean([1 2; 4 8]))  % expect: double [1 2] [2.5 5]
show(mean(single([1 2; 4 8]), 2))  % expect: single [2 1] [1.5 6]
show(mean([]))  % expect: double [1 1] NaN
show(mean(zeros(1, 0)))  % expect: double [1 0] []
show(mean(int8([127 126])))  % expect: double [1 1] 126.5
show(mean([1 2 4], 'g'))  % expect: double [1 1] 2
show(mean([1 2 4], 'h'))  % expect: double [1 1] 1.71429
show(mean([1 NaN 3; NaN NaN 5], 'omitnan'))  % expect: double [1 3] [1 NaN 4]
show(mean(A, 'all'))  % expect: double [1 1] 6.5
show(dot([1 2 3], [4; 5; 6]))  % expect: double [1 1] 32
show(dot([1i 2], [1i 3i]))  % expect: double [1 1] 1+6i
show(dot([1 2; 3 4], [1 2; 3 4], 2))  % expect: double [2 1] [5 25]
show(dot(1:100, 1:100))  % expect: double [1 1] 338350
try, sum(1, 0); catch err, disp(err.identifier); end  % expect: glame:arg:dim
try, sum(1, 'fast'); catch err, disp(err.identifier); end  % expect: glame:arg:option
try, dot([1 2], [1 2 3]); catch err, disp(err.message); end
% expect: dot: sizes of X and Y must match
