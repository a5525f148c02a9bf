% Constants, with sizes and classes.
show([pi e Inf inf NaN nan])  % expect: double [1 6] [3.14159 2.71828 Inf Inf NaN NaN]
show([i j I J])  % expect: double [1 4] [0+1i 0+1i 0+1i 0+1i]
show(pi(2, 1, 'single'))  % expect: single [2 1] [3.14159 3.14159]
show(Inf([1 2 2]))  % expect: double [1 2 2] [Inf Inf Inf Inf]
show(NaN(2, 'like', single(1)))  % expect: single [2 2] [NaN NaN NaN NaN]
show(NaN(0, 3))  % expect: double [0 3] []
show(i(1, 2, 'single'))  % expect: single [1 2] [0+1i 0+1i]
show(isna([NA NaN]))  % expect: logical [1 2] [true false]
show(isna(NA('single')))  % expect: logical [1 1] true
show([eps realmax realmin flintmax])
% expect: double [1 4] [2.22045e-16 1.79769e+308 2.22507e-308 9.0072e+15]
show([eps('single') realmax('single') realmin('single') flintmax('single')])
% expect: single [1 4] [1.19209e-07 3.40282e+38 1.17549e-38 1.67772e+07]
show(eps([1 1000 0 Inf -2]))
% expect: double [1 5] [2.22045e-16 1.13687e-13 4.94066e-324 NaN 4.44089e-16]
show(eps(single(3)))  % expect: single [1 1] 2.38419e-07
show(eps(1, 2))  % expect: double [1 2] [2.22045e-16 2.22045e-16]
show([intmax intmin])  % expect: int32 [1 2] [2147483647 -2147483648]
show(intmax('uint64'))  % expect: uint64 [1 1] [18446744073709551615]
show(intmin(int8(3)))  % expect: int8 [1 1] [-128]
show(true(2))  % expect: logical [2 2] [true true true true]
show(false(1, 2, 'like', true))  % expect: logical [1 2] [false false]
show(double(newline))  % expect: double [1 1] 10
show(all(all(Inf(100, 70) == Inf)))  % expect: logical [1 1] true
try, pi('int8'); catch err, disp(err.identifier); end  % expect: glame:arg:class
try, intmax('double'); catch err, disp(err.identifier); end  % expect: glame:arg:class
try, eps(int8(1)); catch err, disp(err.identifier); end  % expect: glame:arg:type
