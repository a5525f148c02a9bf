1;
function attempt(f)
  try
    f();
    disp('no error')
  catch err
    printf('[%s] <%s>\n', err.identifier, err.message);
  end
end
attempt(@() error('plain'));
attempt(@() error('100% \t literal'));
attempt(@() error('with %d and %s', 1, 'two'));
attempt(@() error('my:id', 'tab\there %d', 3));
attempt(@() error('my:id', 'ends in a newline\n'));
attempt(@() error('not: an id %d', 1));
attempt(@() error('my:id'));
attempt(@() error(''));
attempt(@() error(struct('message', 'from %d struct', 'identifier', 'a:b')));
attempt(@() error(struct('message', '', 'identifier', 'a:b')));
attempt(@() rethrow(struct('message', 'again', 'identifier', 'c:d')));
[message, id] = lasterr()
attempt(@() rethrow(lasterror()));
lasterr('set by hand');
disp(lasterr())
try
  error('inner:id', 'inner');
catch first
  attempt(@() rethrow(first));
end
attempt(@() assert(true));
attempt(@() assert([1 2 3]));
attempt(@() assert(true, 'unused %d', 1));
attempt(@() assert(false, 'got %d', 1));
attempt(@() assert([true false], 'an:id', 'got %s', 'this'));
attempt(@() error(nargchk(1, 2, 3)));
attempt(@() error(nargchk(1, 2, 0, 'struct')));
attempt(@() error(nargchk(1, 2, 1)));
attempt(@() error(nargchk(1, 2, 1, 'struct')));
