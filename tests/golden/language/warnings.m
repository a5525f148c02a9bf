1;
function quietly()
  warning('off', 'test:local', 'local');
  disp(warning('query', 'test:local').state)
end
warning('off', 'backtrace');
printf('%s', evalc('warning(''test:id'', ''value %d'', 3)'));
[message, id] = lastwarn()
printf('%s', evalc('warning(''no id here'')'));
[message, id] = lastwarn()
old = warning('off', 'test:id')
printf('<%s>\n', evalc('warning(''test:id'', ''silent'')'));
warning('query', 'test:id')
saved = warning();
warning(old);
disp(warning('query', 'test:id').state)
warning('off', 'all');
disp(warning('query', 'other:id').state)
warning(saved);
disp([warning('query', 'other:id').state, ' ', warning('query', 'test:id').state])
warning('error', 'test:fatal');
try, warning('test:fatal', 'now %s', 'fatal'); catch err, disp([err.identifier ' ' err.message]); end
lastwarn('by hand', 'test:last');
warning('off', 'last');
disp(warning('query', 'test:last').state)
quietly();
disp(warning('query', 'test:local').state)
