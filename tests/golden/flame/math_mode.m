% FLAG_Math sets and reports the mode, and a refused mode changes nothing.
disp(FLAG_Math())                             % expect: ieee
disp(FLAG_Math('split'))                      % expect: ieee
disp(FLAG_Math())                             % expect: split
disp(GLA_Math())                              % expect: split
fails('FLAG_Math(''rough'')', 'split')        % expect: FLAG_Math glame:arg:option
fails('FLAG_Math(1)', 'ieee')                 % expect: FLAG_Math glame:arg:option
disp(FLAG_Math())                             % expect: split

% Small products, and those in double precision, are exact in either mode.
disp(mat2str(gather(gpuArray(single([1 2; 3 4])) * single([5; 6]))))   % expect: [17;39]
disp(gather(gpuArray([1 2^-40]) * [1; 1]) == 1 + 2^-40)                % expect: 1

% Setting the mode prints nothing.
GLA_Math('ieee')
disp(FLAG_Math())                             % expect: ieee
