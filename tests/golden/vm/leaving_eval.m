% A return in evaluated text leaves the function that called eval. A break has no loop to leave.
1;
function r = early(code)
  r = 'early';
  unwind_protect
    eval(code);
    r = 'late';
  unwind_protect_cleanup
    r = [r '!'];
  end_unwind_protect
end
function r = on_failure()
  r = 'early';
  eval('error(''failed'')', 'return');
  r = 'late';
end
function r = names_after_eval()
  eval('a = 1;');
  r = strjoin(who(), ' ');
end

disp(early('return'))                                   % expect: early!
disp(early('if false, return, end'))                    % expect: late!
disp(early('for k = 1:3, eval(''return''); end'))       % expect: early!
disp(early('for k = 1:3, break, end'))                  % expect: late!
disp(on_failure())                                      % expect: early
disp(names_after_eval())                                % expect: a
for k = 1:2
  try, eval('break'); catch err, disp(err.identifier); end
end
% expect: Octave:syntax-error
% expect: Octave:syntax-error
