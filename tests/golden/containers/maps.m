1;
function show(m)
  printf('%s -> %s, %d:', m.KeyType, m.ValueType, m.Count);
  for key = keys(m)
    printf(' %s=%s', num2str(key{1}), num2str(m(key{1})));
  end
  printf('\n');
end
show(containers.Map());
show(containers.Map('a', 1));
show(containers.Map('a', [1 2]));
show(containers.Map({'b', 'a', 'B', 'ab'}, [1 2 3 4]));
show(containers.Map({'b', 'a'}, {'x', 'yy'}));
show(containers.Map({'b', 'a'}, {1, 'x'}));
show(containers.Map([3 -1 2.5], {'c', 'a', 'b'}));
show(containers.Map(single(1), int8(1)));
show(containers.Map(int32([2 1]), [true false]));
show(containers.Map({'a', 'b'}, [1 2], 'UniformValues', false));
m = containers.Map('KeyType', 'int32', 'ValueType', 'double');
m(7) = int8(2);
m(int8(7)) = m(7) + 0.5;
show(m), disp(class(keys(m){1})), disp(class(m.Count))
m = containers.Map('KeyType', 'char', 'ValueType', 'any');
alias = m;
alias('x') = 1;
m('y') = 'text';
m('x') = m('x') + 1;
show(m), m
disp([isKey(m, 'x'), m.isKey('z'), isKey(m, 1), isKey(m, {'y', 'q'})])
disp([length(m), m.length(), isempty(m), size(m)])
values(m), m.values({'y'}), m.keys()
disp(m('y')(2:3))
remove(m, 'x');
show(alias);
m.remove({'y'});
disp(size(keys(m)))
try, m('gone'); catch err, disp(err.message); end
try, m(1) = 2; catch err, disp(err.message); end
m = containers.Map('a', 1);
try, m('b') = 'x'; catch err, disp(err.message); end
try, containers.Map({'a', 'b'}, {1}); catch err, disp(err.message); end
