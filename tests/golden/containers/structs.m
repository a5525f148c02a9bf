1;
function names_of(s)
  printf('%s: %s\n', mat2str(size(s)), strjoin(fieldnames(s)', ','));
end
names_of(struct());
names_of(struct([]));
names_of(struct('a', {}));
names_of(struct('a', {1, 2; 3, 4}, 'b', 5, 'c', {{6}}));
names_of(struct('a', 1, 'a', 2));
s = struct('b', {1, 2}, 'a', {'x'}, 'c', {{}, {3}});
disp(s(2).a), disp(s(2).c{1})
disp(numfields(s))
disp(isfield(s, {'a', 'z'; 1, 'c'}))
disp([isfield(s, 'a'), isfield(s, 'never_seen_before'), isfield(1, 'a'), isfield(s, 1)])
names_of(rmfield(s, 'a'));
names_of(rmfield(s, {'a', 'b', 'c'}));
[t, order] = orderfields(s);
names_of(t), disp(order'), disp(t(2).b)
names_of(orderfields(s, {'c', 'b', 'a'}));
names_of(orderfields(s, [3 1 2]));
names_of(orderfields(s, t));
names_of(orderfields(struct()));
c = struct2cell(s);
disp(size(c)), disp(c{1, 1, 2})
disp(isequal(cell2struct(c, fieldnames(s), 1), s))
t = cell2struct({1, 2, 3; 4, 5, 6}, {'x', 'y', 'z'}, 2);
names_of(t), disp([t.y])
t = cell2struct({1, 2, 3; 4, 5, 6}, {'p'; 'q'});
names_of(t), disp([t.q])
names_of(cell2struct(cell(1, 0), {'a'}));
names_of(cell2struct({}, {'f'}, 3));
n = setfield(struct(), 'a', 'b', {3}, 7);
disp(n.a.b)
disp(getfield(n, 'a', 'b', {2:3}))
disp(getfield(s, {2}, 'b'))
disp(size(setfield(n, 'a', []).a))
steps = substruct('.', 'a', '.', 'b', '()', {3});
disp(subsref(n, steps))
disp(subsasgn(n, steps, 9).a.b)
disp(subsasgn(n, steps, []).a.b)
disp(n.a.b)
disp(subsref([1 2; 3 4], substruct('()', {':'}))')
[x, y] = subsref({4, 5}, substruct('{}', {':'}))
disp(subsref(@(v) v + 1, substruct('()', {2})))
disp(structfun(@(v) 2 * v, struct('a', 1, 'b', 2))')
[low, at] = structfun(@min, struct('a', [3 1], 'b', [2 5]), 'UniformOutput', false)
names_of(struct(zeros(0, 2), {'p', 'q'}));
