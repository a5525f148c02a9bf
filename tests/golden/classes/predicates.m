values = {1, single(1), 1i, complex(1, 0), int8(1), true, 'a', '', [], 1:3, {}, {'a'}, {1}, ...
          struct(), struct('a', {}), @sin, containers.Map()};
for k = 1:numel(values)
  x = values{k};
  printf('%-16s', class(x));
  printf('%d', isnumeric(x), ischar(x), islogical(x), isbool(x), isreal(x), iscomplex(x), ...
         isfloat(x), isinteger(x), iscell(x), isstruct(x), iscellstr(x), is_function_handle(x), ...
         isobject(x), isstring(x), isjava(x), isa(x, 'numeric'), isa(x, 'float'), ...
         isa(x, 'integer'), isa(x, 'double'), isa(x, class(x)));
  printf('\n');
end
disp(isa(int8(1), {'float', 'integer'; 'int8', 'char'}))
disp(sizeof({1, 'abc', {single(1i)}, struct('a', {int16(1), true})}))
disp([isprop(containers.Map(), 'Count'), isprop(containers.Map(), 'x'), isprop(1, 'x')])
