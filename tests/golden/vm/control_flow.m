% Loops and branches.
for k = 1:3, fprintf('%d ', k); end, fprintf('\n');
for k = 0:0.1:0.3, fprintf('%.17g ', k); end, fprintf('\n');
for k = 3:-1:1, fprintf('%d ', k); k = 10; end, fprintf('%d\n', k);
for k = [1 2; 3 4], fprintf('(%d %d)', k); end, fprintf('\n');
for k = {1, 'a'}, disp(class(k)); end
for k = 'ab', disp(k); end
for k = int8(1):int8(2), disp(class(k)); end
for k = single(1):2, disp(class(k)); end
for k = true, disp(class(k)); end
for k = 7, disp(k); end
for k = 1:0, disp('never'); end, disp(size(k));
for k = zeros(0, 3), disp('never'); end, disp(size(k));
for k = ones(2, 1, 2), disp(size(k)); end
r = 2:2:6;
for k = r, r = 0; fprintf('%d ', k); end, fprintf('\n');
for k = 1:Inf, if k > 2, break; end, end, disp(k);
for s.field = 1:2, end, disp(s.field);
for [value, key] = struct('a', 1, 'b', 'two'), disp(key); disp(value); end
parfor k = 1:2, disp(k); end

n = 0;
while true
  n++;
  if mod(n, 2), continue; end
  if n > 4, break; end
  disp(n);
end
do
  n -= 2;
  if n == 2, continue; end
  disp(n);
until n <= 0

for i = 1:3
  for j = 1:3
    if j == 2, continue; elseif j > i, break; end
    fprintf('%d%d ', i, j);
  end
end
fprintf('\n');

for subject = {1, 2, 'two', 'other', [], 3}
  switch subject{1}
    case 1
      disp('one');
    case {2, 'two'}
      disp('two');
    case []
      disp('empty');
    case 3
      break;
    otherwise
      disp('something else');
  end
end
