% try, unwind_protect and onCleanup.
1;
function r = guarded(mode)
  r = 'none';
  for k = 1:2
    unwind_protect
      unwind_protect
        switch mode
          case 'break', break;
          case 'continue', continue;
          case 'return', r = 'returned'; return;
          case 'error', error('my:id', 'failed %d', k);
        end
      unwind_protect_cleanup
        fprintf('inner%d ', k);
      end_unwind_protect
    unwind_protect_cleanup
      fprintf('outer%d ', k);
    end_unwind_protect
  end
end
function deep(n)
  if n == 0, error('deep:end', 'bottom'); end
  deep(n - 1);
end
function with_cleanup(fail)
  token = onCleanup(@() disp('cleaned'));
  if fail, error('failed'); end
  disp('finished');
end
function r = unset_inside_try()
  try, return; catch, disp('wrongly caught'); end
end

for mode = {'plain', 'break', 'continue', 'return', 'error'}
  try, disp(guarded(mode{1})); catch err, disp([err.identifier ' ' err.message]); end
end
try, deep(20); catch err, disp(err.message); disp(err.stack(1).name); disp(err.stack(1).line); end
try
  try, error('a:b', 'first'); catch err, rethrow(err); end
catch again
  disp(again.identifier);
end
try
  try, error('first'); catch, error('second'); end
catch err
  disp(err.message);
end
try, cellfun(@(x) deep(x), {1}); catch err, disp(err.identifier); end
x = 1; try, x = [1 2] + [1 2 3]; catch, disp(x); end
for k = 1:3, try, error('again'); catch, continue; end, end, disp(k);
with_cleanup(false);
try, with_cleanup(true); catch, disp('caught'); end
token = onCleanup(@() disp('replaced')); token = 1; disp('after');
try, r = unset_inside_try(); catch err, disp(err.identifier); end
unwind_protect
  try, error('inner'); catch, end
unwind_protect_cleanup
  disp(lasterr);
end_unwind_protect
