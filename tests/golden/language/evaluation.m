1;
function reach_up()
  assignin('caller', 'planted', evalin('caller', 'seed') + 1);
  assignin('base', 'in_base', 5);
end
function middle()
  seed = 10;
  reach_up();
  disp(planted)
end
eval('x = 1 + 1');
eval('y = 3;');
disp(eval('x * y'))
[m, at] = eval('max([1 9 2])')
eval('error(''a:b'', ''broken'')', 'disp(lasterr())');
eval('1 +', 'disp(''syntax'')');
disp(eval('no_such_name', '7'))
eval('');
printf('<%s>\n', evalc('x, disp(y)'));
printf('<%s>\n', evalc('disp(1); error(''e'')', 'disp(2)'));
printf('<%s>\n', evalc('inner = evalc(''disp(1)''); disp(2)'));
try, evalc('error(''lost'')'); catch err, disp(err.message); end
middle();
disp(in_base)
evalin('base', 'no_such_name', 'disp(''fallback'')');
mkdir('sub folder');
file = fopen('sub folder/helper_script.m', 'w');
fputs(file, "[~, where] = fileparts(pwd());\nself = mfilename();\nx = x + 1;\n");
fclose(file);
origin = pwd();
run('sub folder/helper_script');
printf('%s, %s, %d, %d\n', where, self, x, strcmp(pwd(), origin));
source('sub folder/helper_script.m');
printf('%d, %d\n', strcmp(where, 'sub folder'), x);
disp(mfilename())
disp(isfile(mfilename('fullpathext')) && isfile([mfilename('fullpath') '.m']))
