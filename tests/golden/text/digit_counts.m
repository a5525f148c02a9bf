% Padding is made in one step, so an absurd width fails at once.
disp(dec2base(5, 3, 6))  % expect: 000012
disp(dec2bin(5, 2))      % expect: 101
try, dec2hex(1, 1e18); catch err, disp(err.identifier); end  % expect: Octave:bad-alloc
