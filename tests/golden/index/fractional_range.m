% A range of fractions is rounded, with a warning. Any other fraction is no subscript.
warning('off', 'Octave:noninteger-range-as-index');
x = 10:10:60;
disp(mat2str(x(5 / 2:4)))          % expect: [30 40]
disp(mat2str(x(1, 1:0.5:3)))       % expect: [10 20 20 30 30]
x(4.5:-1:3) = 0;
disp(mat2str(x))                   % expect: [10 20 30 0 0 60]
x(1.4:3) = [];
disp(mat2str(x))                   % expect: [30 0 0 60]
try, x([1.5:3]); catch err, disp(err.identifier); end       % expect: Octave:invalid-index
try, x((1:2) + 0.5); catch err, disp(err.identifier); end   % expect: Octave:invalid-index
try, x(0.4:2); catch err, disp(err.identifier); end         % expect: Octave:invalid-index
warning('error', 'Octave:noninteger-range-as-index');
x(1.5:3)                           % expect error: Octave:noninteger-range-as-index
