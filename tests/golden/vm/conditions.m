% && and || always short-circuit; | and & do so in a condition, after a scalar.
1;
function v = noisy(v)
  fprintf('[%s]', mat2str(v));
end
if noisy(1) || noisy(2), disp(' a'); end
if noisy(0) && noisy(2), disp(' b'); else, disp(' not b'); end
if noisy(0) || noisy(0) || noisy(3) && noisy(4), disp(' c'); end
if noisy(1) | noisy(2), disp(' d'); end
if noisy(0) & noisy(2), disp(' e'); else, disp(' not e'); end
if [1 0] | noisy([0 1]), disp(' f'); end
if noisy(0) | noisy(1) | noisy(2), disp(' g'); end
x = noisy(1) | noisy(2); disp(x);
x = noisy(0) || noisy(5); disp(class(x));
x = 0; x = ~x && x == 0; disp(x);
v = [];
if isempty(v) | v(1) > 0, disp('guarded'); end
k = 1;
while k <= 2 & noisy(k), k++; end, fprintf('\n');
if NaN > 0, disp('no'); elseif ~(NaN <= 0), disp('unordered'); end
if [1 1] == [1 2], disp('no'); else, disp('not all'); end
if 'a', disp('char'); end
try, if NaN, end, catch, disp('NaN is neither'); end
try, if {1}, end, catch, disp('nor is a cell'); end
