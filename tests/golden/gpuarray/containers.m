% GPU arrays where a function looks inside its arguments, or at their class.
two = gpuArray(2);
row = gpuArray([3 1 2]);

table = containers.Map('KeyType', 'double', 'ValueType', 'any');
table(two) = row;
disp([isgpuarray(table(2)), isgpuarray(table(two)), table.isKey(two)])  % expect:   1  1  1
disp(values(table, {two}){1})  % expect:    3   1   2
typed = containers.Map('KeyType', 'char', 'ValueType', 'double');
typed('a') = two;
disp(class(typed('a')))  % expect: double
disp(containers.Map(row, [4 5 6])(1))  % expect: 5
disp(containers.Map({'a', 'b', 'c'}, row)('b'))  % expect: 1

assert({row, struct('a', two)}, {[3 1 2], struct('a', 2)});
assert({2}, {two});
fail('assert({gpuArray(2)}, {3})', 'Abs err');

validateattributes(row, {'single', 'double'}, {'row'});
validateattributes(row, {'gpuArray'}, {'row'});
fail('validateattributes(gpuArray(1), {''single''}, {})', 'must be of class');

% Messages name the class of the elements, which is what is wrong.
try, pagechol(gpuArray(int32(eye(3)))); catch err, disp(err.message); end
% expect: pagechol: argument 1 must be a single or double array, not a 3x3 int32
