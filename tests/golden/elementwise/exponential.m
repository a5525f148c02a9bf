% Roots, logarithms and special functions, inside and outside their real domains.
show(sqrt([4 2]))  % expect: double [1 2] [2 1.41421]
show(sqrt([4 -4]))  % expect: double [1 2] [2+0i 0+2i]
show(sqrt(single(-1)))  % expect: single [1 1] 0+1i
show(imag(log([-1 NaN])))  % expect: double [1 2] [3.14159 0]
show(cbrt([-27 8 1000]) == [-3 2 10])  % expect: logical [1 3] [true true true]
show(nthroot([32 -243], 5) == [2 -3])  % expect: logical [1 2] [true true]
show(nthroot(8, -3))  % expect: double [1 1] 0.5
show(nthroot([4 27], [2 3]))  % expect: double [1 2] [2 3]
show(exp([0 1 1i]))  % expect: double [1 3] [1+0i 2.71828+0i 0.540302+0.841471i]
show(expm1([1e-10 1e-10+1e-10i]))  % expect: double [1 2] [1e-10+0i 1e-10+1e-10i]
show(log([1 0 -1]))  % expect: double [1 3] [0+0i -Inf+0i 0+3.14159i]
show(log10([1000 -10]))  % expect: double [1 2] [3+0i 1+1.36438i]
show(log2([8 -2]))  % expect: double [1 2] [3+0i 1+4.53236i]
show(log1p([1e-10 -2 1e-10i]))  % expect: double [1 3] [1e-10+0i 0+3.14159i 5e-21+1e-10i]
[f, p] = log2([8 0 -3 Inf]);
show([f p])  % expect: double [1 8] [0.5 0 -0.75 Inf 4 0 2 0]
show(pow2([3 -1]))  % expect: double [1 2] [8 0.5]
show(pow2(3, 2))  % expect: double [1 1] 12
show(nextpow2([0 1 100 -16 0.3 Inf]))  % expect: double [1 6] [0 0 7 4 -1 Inf]
show([realsqrt(4) reallog(1) realpow(2, 3)])  % expect: double [1 3] [2 0 8]
show(gamma([5 0.5 0 -1 -1.5 172]))  % expect: double [1 6] [24 1.77245 Inf Inf 2.36327 Inf]
show(gammaln([1 100 0]))  % expect: double [1 3] [0 359.134 Inf]
show(lgamma(-0.5))  % expect: double [1 1] 1.26551+3.14159i
show([beta(2, 3) betaln(100, 200)])  % expect: double [1 2] [0.0833333 -192.134]
show(erf([0 0.5 -Inf]))  % expect: double [1 3] [0 0.5205 -1]
show(erfc(single([0 5])))  % expect: single [1 2] [1 1.53746e-12]
show(erfcx([-2 0 1 30 1e10]))  % expect: double [1 5] [108.941 1 0.427584 0.0187959 5.6419e-11]
show(erfinv([-1 -0.9 0 0.3 0.999999 2]))
% expect: double [1 6] [-Inf -1.16309 0 0.272463 3.45891 NaN]
show(erfcinv([0 1e-300 0.2 1 1.9 3]))  % expect: double [1 6] [Inf 26.2095 0.906194 0 -1.16309 NaN]
y = -0.999:0.001:0.999;
show(max(abs(erf(erfinv(y)) - y)) < 4 * eps)  % expect: logical [1 1] true
try, realsqrt(-1); catch err, disp(err.message); end  % expect: realsqrt: produced complex result
try, reallog(-1); catch err, disp(err.message); end  % expect: reallog: produced complex result
try, realpow(-1, 0.5); catch err, disp(err.message); end
% expect: realpow: produced complex result
try, nthroot(-8, 2); catch err, disp(err.identifier); end  % expect: glame:arg:value
try, gamma(1i); catch err, disp(err.identifier); end  % expect: glame:arg:complex
