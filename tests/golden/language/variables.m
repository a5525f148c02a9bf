1;
function n = counter()
  persistent count
  if isempty(count)
    count = 0;
  end
  count++;
  n = count;
end
function list(names)
  printf('<%s>\n', strjoin(names(:)', ' '));
end
function try_clearing(command)
  a1 = 1; a2 = 2; b1 = 3; c = 4;
  eval(command);
  list(who('a*', 'b*', 'c'));
end
for command = {'clear', 'clear a1 c', 'clear a*', 'clear(''?1'')', 'clear -x a1 b*', 'clear -v', ...
               'clear variables', 'clear -regexp ^a\d', 'clear no_such_name', 'clearvars', ...
               'clearvars a* -except a2', 'clearvars -except c', 'clearvars -regexp 1$'}
  try_clearing(command{1});
end
global shared
shared = 5;
disp([isglobal('shared'), isglobal('command')])
list(who('global'));
clear shared
disp(exist('shared'))
global shared
disp(shared)
clear global shared
global shared
disp(size(shared))
matrix = single(ones(2, 3));
facts = whos('matrix');
printf('%s %s %d %s %d\n', facts.name, mat2str(facts.size), facts.bytes, facts.class, facts.global);
who matrix shared
mkdir('folder');
disp([exist('matrix'), exist('matrix', 'var'), exist('sin'), exist('sin', 'var'), exist('counter')])
disp([exist('folder'), exist('folder', 'dir'), exist('folder', 'file'), exist('nothing_here')])
disp([exist('sin', 'builtin'), exist('fullfile'), exist('OCTAVE_VERSION', 'builtin'), exist('')])
disp(cellfun(@isvarname, {'a1', '_a', '1a', 'a b', '', 'for', 1}))
disp([iskeyword('end'), iskeyword('sin'), any(strcmp(iskeyword(), 'while'))])
disp(which('matrix'))
disp(size(which('nothing_here')))
