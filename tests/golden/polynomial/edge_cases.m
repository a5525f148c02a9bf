disp(mat2str(trapz(zeros(0, 3))))  % expect: [0 0 0]
disp(mat2str(trapz([1 2; 3 4], 2)))  % expect: [1.5;3.5]
try, roots([1 NaN]); catch err, disp(err.identifier); end  % expect: glame:poly:finite
try, interp1(1:3, 1:4, 2); catch err, disp(err.identifier); end  % expect: glame:interp:size
try, interp1(1:3, 1:3, 2, 'wavy'); catch err, disp(err.identifier); end  % expect: glame:interp:method
try, spline([1 1 2], 1:3); catch err, disp(err.identifier); end  % expect: glame:interp:points
