c = {1, 'a', [1 2; 3 4]; {}, {1, {2}}, []}
mixed = {'', struct('a', 1), @sin, 0:0.5:1, int8([1 2]), ones(1, 2, 2), struct('a', {1, 2}), cell(1, 1, 2)}
wide = {[1:9] + 0.5}
s.number = 1;
s.row = [1 2];
s.inner.deeper = struct('row', [1 2], 'word', 'a', 'truth', true, 'more', struct('x', 1), 'z', single(1i));
s.items = {1, struct('z', 2)};
s
disp(s.inner)
many = struct('a', {1, 2}, 'b', 3)
none = struct('a', {})
bare = struct()
format compact
c, s, pages = ones(1, 2, 2), split = 1:18
