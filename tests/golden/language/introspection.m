1;
function inner()
  stack = dbstack();
  printf('%s %d %s\n', stack(1).name, stack(1).line, stack(2).name);
  disp(dbstack(1)(1).name)
end
function outer()
  inner();
end
lasterr('kept');
outer();
disp(lasterr())
a = 1;
b = 'text';
captured = functions(@(x) sin(x) + a + numel(b)).workspace{1};
disp(orderfields(captured))
warning('off', 'all');
disp(cellfun('x + 1', {1, 2}))
