[values, at] = maxk([3 NaN 9 1 9], 3);
disp(mat2str([values; at]))                    % expect: [9 9 3;3 5 1]
disp(mat2str(mink([4 1; 2 7; 3 0], 2)))        % expect: [2 0;3 1]
disp(mat2str(maxk([4 1; NaN 7], 5, 2)))        % expect: [4 1;7 NaN]
disp(mat2str(size(mink(1:3, 0))))              % expect: [1 0]
disp(rms([1 -7 1i 7]))                         % expect: 5
