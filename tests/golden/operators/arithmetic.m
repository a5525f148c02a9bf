% Classes, broadcasting and complex results of the arithmetic operators.
show([1 2 3] + [10; 20])  % expect: double [2 3] [11 21 12 22 13 23]
show(ones(2, 1, 2) .* [1 2 3])  % expect: double [2 3 2] [1 1 2 2 3 3 1 1 2 2 3 3]
show(reshape(1:8, 2, 2, 2) - reshape([1 5], 1, 1, 2))  % expect: double [2 2 2] [0 1 2 3 0 1 2 3]
show(zeros(0, 3) + ones(1, 3))  % expect: double [0 3] []
show(zeros(2, 0) ./ [1; 2])  % expect: double [2 0] []
show([1 2] .\ [4; 8])  % expect: double [2 2] [4 8 2 4]
show(true + true)  % expect: double [1 1] 2
show('a' + [0 1])  % expect: double [1 2] [97 98]
show(single(1) / 3 + [1 2])  % expect: single [1 2] [1.33333 2.33333]
show(-[true false])  % expect: double [1 2] [-1 -0]
show(+'a')  % expect: double [1 1] 97
show(1 ./ -[0 1])  % expect: double [1 2] [-Inf -1]
show([1+2i 3] - [2i 0])  % expect: double [1 2] [1 3]
show((1 + 2i) * Inf)  % expect: double [1 1] Inf+Infi
show((1 + 2i) / 0)  % expect: double [1 1] Inf+Infi
show(single(2i) .* [1 1i])  % expect: single [1 2] [0+2i -2+0i]
show([-8 8] .^ (1 / 3))  % expect: double [1 2] [1+1.73205i 2+0i]
show([-8 8] .^ [2 0.5])  % expect: double [1 2] [64 2.82843]
show(1i .^ [2 3 -1])  % expect: double [1 3] [-1+0i -0-1i 0-1i]
show(2 .^ [1i 2])  % expect: double [1 2] [0.769239+0.638961i 4+0i]
show((1 + 1i) ^ (1 - 1i))  % expect: double [1 1] 2.80788+1.31787i
show([1 -2 3] .^ 2)  % expect: double [1 3] [1 4 9]
show([1 -2 3] .^ 3)  % expect: double [1 3] [1 -8 27]
show([1 -2 4] .^ -1)  % expect: double [1 3] [1 -0.5 0.25]
show(single(-4) ^ 0.5 == single(-4) .^ 0.5)  % expect: logical [1 1] true
show(sum((1:1000) + single(0.5)))  % expect: single [1 1] 501000
show(plus(1, 2, 3))  % expect: double [1 1] 6
show(minus(5, [1 2]))  % expect: double [1 2] [4 3]
show(times(2, 3, [1 2]))  % expect: double [1 2] [6 12]
show(rdivide(1, [2 4]))  % expect: double [1 2] [0.5 0.25]
show(ldivide(2, [2 4]))  % expect: double [1 2] [1 2]
show(power(2, [3 4]))  % expect: double [1 2] [8 16]
show(mtimes([1 2], [3; 4], 2))  % expect: double [1 1] 22
show(mrdivide([2 4], 2))  % expect: double [1 2] [1 2]
show(mldivide(2, [2 4]))  % expect: double [1 2] [1 2]
show(mpower(2, 10))  % expect: double [1 1] 1024
show(uminus([1 -2]))  % expect: double [1 2] [-1 2]
show(uplus(true))  % expect: double [1 1] 1
