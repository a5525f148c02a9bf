% Globals, persistents, eval, and scripts that share a workspace.
1;
function bump()
  global total
  total += 1;
end
function r = bumped()
  bump();
  r = 0;
end
function n = counter()
  persistent calls = 0;
  calls++;
  n = calls;
end
function r = through_eval(x)
  eval('hidden = x + 1;');
  eval('eval(''hidden = hidden * 2;''); x = 0;');
  r = [eval('hidden') x];
end
function set_in_caller()
  assignin('caller', 'planted', evalin('caller', 'seed') + 1);
end
function r = planter()
  seed = 4;
  set_in_caller();
  r = planted;
end
function r = runs_script()
  input_value = 3;
  helper_script;
  r = output_value;
end

global total
disp(size(total));
total = 1; bump(); disp(total);
global vector = [1 2];
vector(2) = 5; vector = [vector 6]; disp(vector);
clear total; disp(exist('total')); global total; disp(total);
clear -global total; disp(exist('total'));
counter(); counter(); disp(counter());
disp(through_eval(1));
disp(planter());
disp(runs_script());
input_value = 5; helper_script; disp(output_value);
try, eval('kept = 1; error(''stop'');'); catch, disp(kept); end
eval('1 +', 'disp(''did not parse'')');
[m, at] = eval('max([2 8])'); disp([m at]);
for k = 1:2, eval(sprintf('v%d = k;', k)); end, disp([v1 v2]);
sin = 3; eval('disp(sin)'); eval('clear sin'); disp(sin(0));
text = 'clear text; disp(1)'; eval(text); disp(exist('text', 'var'));
