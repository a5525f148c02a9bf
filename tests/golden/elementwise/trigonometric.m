% Circular and hyperbolic functions, in radians and degrees.
show([sin(1) cos(1) tan(1) cot(1) sec(1) csc(1)])
% expect: double [1 6] [0.841471 0.540302 1.55741 0.642093 1.85082 1.1884]
show([sinh(1) cosh(1) tanh(1) coth(1) sech(1) csch(1)])
% expect: double [1 6] [1.1752 1.54308 0.761594 1.31304 0.648054 0.850918]
show([asin(0.5) acos(0.5) atan(2) acot(2) asec(2) acsc(2)])
% expect: double [1 6] [0.523599 1.0472 1.10715 0.463648 1.0472 0.523599]
show([asinh(2) acosh(2) atanh(0.5) acoth(2) asech(0.5) acsch(2)])
% expect: double [1 6] [1.44364 1.31696 0.549306 0.549306 1.31696 0.481212]
x = [(-4000:4000) .^ 3 / 7e4, (-4000:4000) / 7, pi * (-9:9) / 2, 1e-310, 1e300, Inf, NaN];
show(isequaln([sin(x); cos(x); exp(x)], [arrayfun(@sin, x); arrayfun(@cos, x); arrayfun(@exp, x)]))
% expect: logical [1 1] true
show(sin(single([1 1i])))  % expect: single [1 2] [0.841471+0i 0+1.1752i]
show(asin([2 -2]))  % expect: double [1 2] [1.5708-1.31696i -1.5708+1.31696i]
show(acos([2 -2]))  % expect: double [1 2] [0+1.31696i 3.14159-1.31696i]
show(acosh([0 -2]))  % expect: double [1 2] [0+1.5708i 1.31696+3.14159i]
show(atanh([2 -2]))  % expect: double [1 2] [0.549306+1.5708i -0.549306+1.5708i]
show(atan2([1 -1], [1; -1]))  % expect: double [2 2] [0.785398 2.35619 -0.785398 -2.35619]
show(hypot([3 5i], [4 12]))  % expect: double [1 2] [5 13]
show(hypot(1e300, 1e300, 1e300))  % expect: double [1 1] 1.73205e+300
show(sind([0 30 180 -360 Inf]))  % expect: double [1 5] [0 0.5 0 0 NaN]
show(sind(1e-20))  % expect: double [1 1] 1.74533e-22
show(cosd([60 90 270 180]))  % expect: double [1 4] [0.5 0 0 -1]
show(tand([45 90 180]))  % expect: double [1 3] [1 Inf 0]
show([cotd(45) secd(60) cscd(30)])  % expect: double [1 3] [1 2 2]
show([asind(0.5) acosd(0.5) atand(1) atan2d(1, -1)])  % expect: double [1 4] [30 60 45 135]
show(sinpi([0.5 1 100 -0.25]))  % expect: double [1 4] [1 0 0 -0.707107]
show(cospi([0.5 1 100.5]))  % expect: double [1 3] [0 -1 0]
show([deg2rad(180) rad2deg(pi)])  % expect: double [1 2] [3.14159 180]
