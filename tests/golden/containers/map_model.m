% A Map must agree with a plain array through a long run of insertions and removals.
m = containers.Map('KeyType', 'double', 'ValueType', 'double');
model = zeros(1, 97);
state = 1;
for step = 1:4000
  state = mod(state * 16807, 2147483647);
  key = mod(state, 97) + 1;
  assert(isKey(m, key), model(key) > 0);
  if mod(floor(state / 97), 2)
    m(key) = step;
    model(key) = step;
  else
    remove(m, key);
    model(key) = 0;
  end
end
disp(isequal(cell2mat(keys(m)), find(model)))  % expect: 1
disp(isequal(cell2mat(values(m)), model(model > 0)))  % expect: 1

m = containers.Map([0 NaN], [1 2]);
disp([m(-0), m(NaN)])  % expect:    1   2
large = uint64(2) ^ 60;
m = containers.Map([large + 1, large], [1 2]);
disp(cell2mat(values(m)))  % expect:    2   1
m = containers.Map();
m('') = 1;
disp(m(char(zeros(1, 0))))  % expect: 1
m('s') = struct('v', 1);
m('s').v = 5;
disp(m('s').v)  % expect: 5
