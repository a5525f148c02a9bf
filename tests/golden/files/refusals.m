file = fopen('/dev/full', 'w');
fprintf(file, 'buffered');
try, fclose(file); catch err, disp(err.identifier); end  % expect: glame:io:write
disp(numel(fopen('all')))  % expect: 0
file = fopen('/dev/full', 'w');
try, fwrite(file, zeros(1, 1e5)); catch err, disp(err.identifier); end  % expect: glame:io:write
disp(ferror(file))  % expect: write error
try, fgetl(file); catch err, disp(err.identifier); end  % expect: glame:io:mode

file = fopen('a.txt', 'w');
fclose(file);
try, fclose(file); catch err, disp(err.identifier); end  % expect: glame:io:file-id
try, fgetl(-1); catch err, disp(err.identifier); end  % expect: glame:io:file-id
try, fopen('a.txt', 'z'); catch err, disp(err.identifier); end  % expect: glame:io:mode
file = fopen('a.txt');
try, fprintf(file, 'x'); catch err, disp(err.identifier); end  % expect: glame:io:mode
try, fread(file, 1, 'cell'); catch err, disp(err.identifier); end  % expect: glame:io:precision
disp(size(fread(file, [1e9 1e9])))  % expect:    0   0
disp(fopen('.'))  % expect: -1
try, fileread('none'); catch err, disp(err.identifier); end  % expect: glame:io:open
try, fileread('.'); catch err, disp(err.identifier); end  % expect: glame:io:read
try, cd('none'); catch err, disp(err.identifier); end  % expect: glame:io:folder
try, mkdir('a.txt/b'); catch err, disp(err.identifier); end  % expect: glame:io:folder
try, run('none'); catch err, disp(err.identifier); end  % expect: glame:io:open

% A name with a NUL in it must not stand for the shorter name before it.
try, delete(['a.txt' 0 'x']); catch, disp(isfile('a.txt')); end  % expect: 1

% A name that exists is never taken as a pattern.
fclose(fopen('[a].txt', 'w'));
delete('[a].txt');
disp([ls('*.txt'), ' ', num2str(isdir('.'))])  % expect: a.txt 1

% Tests have no input to read.
try, input(''); catch err, disp(err.identifier); end  % expect: glame:io:input
disp([fgetl(stdin), feof(stdin)])  % expect:   -1   1
