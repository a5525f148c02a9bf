x = [1 2];
disp(fail('x * x', 'nonconformant'))                      % expect: 1
disp(fail('warning(''look out'')', 'warning', 'look'))    % expect: 1
try, fail('x + 1'); catch err, disp(err.message); end     % expect: expected error <.> but got none
fail('error(''this'')', 'that')                           % expect error: glame:fail:other
