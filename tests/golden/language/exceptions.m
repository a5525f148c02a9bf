1;
function fail_deep()
  error('deep:id', 'from below');
end
made = MException('my:id', 'value %d', 3);
disp(made.message)  % expect: value 3
try, throw(made); catch err, disp([class(err) ' ' err.identifier]); end  % expect: MException my:id
try, made.throw(); catch err, disp(err.message); end  % expect: value 3
try, throwAsCaller(made); catch err, disp(isequal(err, made)); end  % expect: 1
try, error(made); catch err, disp(err.identifier); end  % expect: my:id
disp(getReport(made))  % expect: error: value 3
try
  try
    fail_deep();
  catch first
    rethrow(first);
  end
catch err
  printf('%s %d\n', err.stack(1).name, err.stack(1).line);  % expect: fail_deep 3
  disp(getReport(err, 'basic'))  % expect: error: from below
  disp(numel(strfind(getReport(err), 'in fail_deep at line 3')))  % expect: 1
end
try
  rethrow(struct('message', 'm', 'identifier', '', 'stack', struct('line', {{}}, 'name', 'f')));
catch err
  printf('%s %d\n', err.stack.name, err.stack.line);  % expect: f -1
end
try, MException('no id', 'x'); catch, disp('refused'); end  % expect: refused
error('last:id', 'uncaught');  % expect error: last:id
