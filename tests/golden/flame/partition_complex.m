% A block of a complex matrix whose entries are all real is real, as it is from indexing.
[top, bottom] = FLA_Part_2x1([-3 1; 2 -4; 5i 6], 2, 'FLA_TOP');
disp([isreal(top) isreal(bottom)])      % expect:   1  0
disp(mat2str(top < 0))                  % expect: [true false;false true]
disp(mat2str(max(top)))                 % expect: [2 1]
[whole, ~] = FLA_Cont_with_3x1_to_2x1(top, bottom, zeros(0, 2), 'FLA_TOP');
disp(mat2str(whole))                    % expect: [-3+0i 1+0i;2+0i -4+0i;0+5i 6+0i]
