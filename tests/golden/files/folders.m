1;
function parts(name)
  [folder, base, extension] = fileparts(name);
  printf('<%s> <%s> <%s>\n', folder, base, extension);
end
function write_file(name, text)
  file = fopen(name, 'w');
  fputs(file, text);
  fclose(file);
end
cellfun(@parts, {'/a', 'a/.b', 'a/b.c/', '', 'x.tar.gz', '../up/f.m', 'a.b/c', '.'});
printf('<%s>\n', fullfile('a/', '/b', '', 'c/'), fullfile('', 'a'), fullfile('/', 'a'), fullfile(''));
disp(strjoin(fullfile('a', {'b', 'c'}, 'd'), pathsep()))
disp(filesep())
[ok, message] = mkdir('top/inner')
[ok, message] = mkdir('top', 'inner')
mkdir('top/private');
mkdir('top/@class');
disp(genpath('top'))
write_file('top/inner/from_path.m', "function y = from_path()\ny = 42;\nend\n");
write_file('top/a.txt', 'abc');
write_file('top/b.txt', '');
disp([isfile({'top/a.txt', 'top'}), isfolder({'top/a.txt', 'top'}), isfile('none')])
disp(strjoin(readdir('top')', ' '))
disp(strjoin(glob('top/*.txt')', ' '))
found = dir('top/*.txt');
printf('%s %d %d\n', found(1).name, found(1).bytes, found(1).isdir);
disp([size(found), numel(dir('top')), stat('top/a.txt').size])
before = path();
addpath(genpath('top'));
disp(from_path())
rmpath('top/inner');
disp(exist('from_path'))
addpath('top/inner', '-end');
disp(from_path())
path(before);
rehash();
disp(exist('from_path'))
origin = pwd();
cd top/inner
disp(from_path())
disp(strcmp(make_absolute_filename('./../x'), [origin '/top/x']))
chdir(origin);
rename('top/a.txt', 'top/c.txt');
disp(fileread('top/c.txt'))
disp([unlink('top/c.txt'), unlink('top/c.txt')])
delete('top/*.txt');
disp(numel(glob('top/*.txt')))
[ok, message] = rmdir('top')
confirm_recursive_rmdir(false);
disp([rmdir('top', 's'), isfolder('top')])
disp([isfolder(tempdir()), exist(tempname()), strcmp(tempname(), tempname())])
disp(strncmp(tempname(origin, 'pre'), [origin '/pre'], numel(origin) + 4))
setenv('HOME', '/somewhere');
disp(tilde_expand('~/x'))
disp(strcmp(canonicalize_file_name('.'), pwd()))
[resolved, status] = canonicalize_file_name('no/such/file')
