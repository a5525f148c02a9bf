1;
function show(x)
  printf('%s %s [%s]\n', class(x), mat2str(size(x)), sprintf(' %g', x));
end
function nothing(x)
  printf('saw %d\n', x);
end
function [a, b] = recover(failure, x)
  a = failure.index;
  b = numel(failure.message) + x;
  disp(failure.identifier)
end
function [a, b] = odd_only(x)
  if mod(x, 2) == 0
    error('test:even', 'even');
  end
  a = -x;
  b = x;
end
c = {1:3, []; 'ab', {1}};
for name = {'isempty', 'islogical', 'isreal', 'length', 'ndims', 'numel', 'prodofsize'}
  show(cellfun(name{1}, c));
end
show(cellfun('size', c, 2));
show(cellfun('isclass', c, 'char'));
show(cellfun(@numel, c));
show(cellfun('sqrt', {4, 9}));
show(cellfun(@(x) x > 1, {1; 2}));
show(cellfun(@(x) x, {'a', 'b'}));
show(cellfun(@(x) x, {int8(1), int8(2)}));
show(cellfun(@(x) x, {1, single(2)}));
show(cellfun(@(x) x, cell(0, 3)));
show(cellfun(@plus, {1, 2}, {10, 20}));
disp(cellfun(@(x) x, {1, 2i}))
[low, at] = cellfun(@min, {[3 1], [2 5]})
out = cellfun(@(x) [x x], {1, 'a'}, 'UniformOutput', false)
disp(size(cellfun(@(x) x, cell(0, 3), 'Un', 0)))
cellfun(@nothing, {1, 2});
[a, b] = cellfun(@odd_only, {1, 2, 3}, 'ErrorHandler', @recover)
[a, b] = arrayfun(@odd_only, [4 5], 'ErrorHandler', @recover, 'UniformOutput', true)
show(arrayfun(@(x) x * 2, cat(3, 1, 2)));
show(arrayfun(@(x) x, single([1 2])));
show(arrayfun(@upper, 'ab'));
show(arrayfun(@(a, b) a == b, 'ab', 'ac'));
show(arrayfun(@isreal, [1 2i]));
show(arrayfun(@(s) s.v, struct('v', {1, 2; 3, 4})));
show(arrayfun(@iscell, {1, 2}));
show(arrayfun(@(x) x, []));
made = arrayfun(@(x) struct('v', x), [1 2; 3 4]);
show([size(made), made.v]);
