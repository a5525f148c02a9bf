% How a name finds its function.
disp(misnamed_file('sub'))         % expect: SUB private neighbour
disp(exist('local'))               % expect: 0
disp(defined_below())              % expect: 42

function write_function(name, body)
  file = fopen([name '.m'], 'w');
  fprintf(file, 'function r = %s(varargin)\n  r = %s;\nend\n', name, body);
  fclose(file);
end

write_function('made', '1');
disp(made())                       % expect: 1
write_function('made', '2');
disp(made())                       % expect: 2

% A user's file shadows a builtin, even one with a fast path, but not inside the library.
for k = 1:2
  fprintf('%d ', abs(-1));
  write_function('abs', '7');
end
fprintf('\n');                     % expect: 1 7 
write_function('flip', '0');
disp(fliplr([1 2]))                % expect:    2   1

write_function('broken', '(');
disp(made())                       % expect: 2
try, broken(); catch err, disp(err.identifier); end  % expect: Octave:syntax-error

clear all
disp(defined_below())              % expect: 42

function r = defined_below()
  r = 42;
end
