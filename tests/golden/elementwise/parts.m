% Magnitudes, complex parts, rounding and classification.
show(abs([-2 3+4i]))  % expect: double [1 2] [2 5]
show(abs(int8([-128 -3])))  % expect: int8 [1 2] [127 3]
show(abs(-int64(2) ^ 53 - 1))  % expect: int64 [1 1] [9007199254740993]
show(abs(true))  % expect: double [1 1] 1
show(sign([-2 0 3 NaN]))  % expect: double [1 4] [-1 0 1 NaN]
show(sign(3 + 4i))  % expect: double [1 1] 0.6+0.8i
show(sign(int8([-5 0])))  % expect: int8 [1 2] [-1 0]
show(real([1+2i 3]))  % expect: double [1 2] [1 3]
show(imag(single([1+2i 3])))  % expect: single [1 2] [2 0]
show(imag(int8(3)))  % expect: int8 [1 1] [0]
show(conj([1+2i 3]))  % expect: double [1 2] [1-2i 3-0i]
show(angle([1 -1 1i]))  % expect: double [1 3] [0 3.14159 1.5708]
show(arg(-1i))  % expect: double [1 1] -1.5708
show(iscomplex(complex(1, 0)))  % expect: logical [1 1] true
show(iscomplex(complex(1, 0) + 1))  % expect: logical [1 1] false
show(complex([1 2], single(3)))  % expect: single [1 2] [1+3i 2+3i]
show(floor([-1.5 1.5+2.5i]))  % expect: double [1 2] [-2+0i 1+2i]
show(ceil([-1.5 1.5]))  % expect: double [1 2] [-1 2]
show(fix(single([-1.5 1.5])))  % expect: single [1 2] [-1 1]
show(round([-2.5 -0.5 0.49999999999999994 0.5 2.5]))  % expect: double [1 5] [-3 -1 0 1 3]
show(round(2^52 + [1 3]) - 2^52)  % expect: double [1 2] [1 3]
show(round(int8(3)))  % expect: int8 [1 1] [3]
show(round([3.14159 1250], 2))  % expect: double [1 2] [3.14 1250]
show(round(1250, -2))  % expect: double [1 1] 1300
show(round([1234 0.01234 0], 2, 'significant'))  % expect: double [1 3] [1200 0.012 0]
show(isnan([1 NaN complex(1, NaN)]))  % expect: logical [1 3] [false true true]
show(isinf(single([1 -Inf NaN])))  % expect: logical [1 3] [false true false]
show(isfinite([1 Inf NaN]))  % expect: logical [1 3] [true false false]
show(isnan('a'))  % expect: logical [1 1] false
show(signbit([-0 0 -1]) ~= 0)  % expect: logical [1 3] [true false true]
try, abs({1}); catch err, disp(err.identifier); end  % expect: glame:arg:type
