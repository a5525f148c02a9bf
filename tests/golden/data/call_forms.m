% The ways to call load and save.
names = @(varargin) disp(strjoin(fieldnames(load(varargin{:}))', ' '));
a1 = 1; a2 = [1 2; 3 4]; b = 'text';
save picked a* b
disp(isfile('picked.mat'))           % expect: 1
disp(fileread('picked.mat')(1:10))   % expect: MATLAB 5.0
names('picked')                      % expect: a1 a2 b
names('picked', 'a?')                % expect: a1 a2
names('picked', '-regexp', '2$')     % expect: a2
names('-mat', 'picked.mat', 'b')     % expect: b
save('picked', '-regexp', '^a');
names('picked')                      % expect: a1 a2
try, save picked a1 absent, catch err, disp(err.message), end
% expect: save: 'picked.mat': no such variable 'absent'
try, save picked -struct a1, catch err, disp(err.message), end
% expect: save: 'picked.mat': 'a1' is not a scalar struct
try, save -v9 picked, catch err, disp(err.message), end  % expect: save: unknown option '-v9'
disp(failure(@() load('absent')))    % expect: load: 'absent': unable to find the file
names('picked', 'a1', 'absent')      % expect: a1
disp(lastwarn())                     % expect: load: 'picked.mat' has no variable 'absent'

s = struct('x', 1, 'y', 2, 'z', 3);
save('fields.dat', '-struct', 's', 'z', 'x');
names('fields.dat')                  % expect: z x

function save_all_of(p, q)
  save
end
function total = load_inside()
  load
  total = p + q;
end
save_all_of(3, 4);
names('matlab.mat')                  % expect: p q
disp(load_inside())                  % expect: 7

% Appending replaces and adds, and keeps the format of the file.
for format = {'-v6', '-v7.3', '-text'}
  a1 = 1;
  save('grown.dat', format{1}, 'a1', 'a2');
  a1 = 5;
  save -append grown.dat a1 b
  disp([fileread('grown.dat')(1:9) ' ' ...
        differences(struct('a1', 5, 'a2', a2, 'b', b), load('grown.dat'))]);
end
% expect: MATLAB 5. same
% expect: MATLAB 7. same
% expect: # Created same
try, save -append -ascii grown.dat a1, catch err, disp(err.identifier), end
% expect: glame:data:format

% With both NAME and NAME.mat there, the one saved last is read.
save twice a1
pause(0.02);
save -text twice b
names('twice')                       % expect: b
pause(0.02);
save twice a2
names('twice')                       % expect: a2

% Plain numbers.
x = [1 pi; -3 Inf];
save -ascii 2-numbers.txt x
printf('%s', strrep(fileread('2-numbers.txt'), ' ', '_'))
% expect: _1.00000000e+00_3.14159265e+00
% expect: _-3.00000000e+00_Inf
load 2-numbers.txt
disp(mat2str(X2_numbers, 4))         % expect: [1 3.142;-3 Inf]
save exact.txt x -ascii -double -tabs
save exact.txt a2 -ascii -append
disp(isequal(load('exact.txt'), [x; a2]))  % expect: 1
disp(mat2str(load(put('t.txt', "% note\r\n1, 2 # more\r\n\r\n3d1\tNaN;\r\n"))))  % expect: [1 2;30 NaN]
disp(failure(@() load(put('t.txt', "1 2\n3\n"))))
% expect: load: 't.txt', line 2: this row has length 1, but those before it have 2
disp(failure(@() load(put('t.txt', "1 2\n3 x\n"))))
% expect: load: 't.txt', line 2: 'x' is not a number; readmatrix reads tables with text
disp(failure(@() load(put('t.txt', "1,5;2,5\n"))))
% expect: load: 't.txt', line 1: the commas may be decimal marks; use readmatrix
disp(failure(@() load('-mat', 'exact.txt')))  % expect: load: 'exact.txt': this is not a MAT file
