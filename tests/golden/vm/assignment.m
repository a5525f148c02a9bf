% Value semantics, 'end', and computed assignment.
a = [1 2 3]; b = a; b(2) = 9; disp([a b]);
b = a; b += 1; b = b * 2; disp([a b]);
s.v = a; t = s; t.v(1) = 7; t.w = 1; disp([s.v t.v]); disp(isfield(s, 'w'));
s.n = 1; t = s; t.n = 2; disp([s.n t.n]);
c = {a}; d = c; d{1}(3) = 0; disp([c{1} d{1}]);
a(a) = [3 2 1]; disp(a);
a(end:-1:1) = a; disp(a);
x = [1 2]; y = x; x = [x 3]; x = [x x]; disp(x); disp(y);
x = []; for k = 1:20, x(end + 1) = k; y = x; end, x(end + 1) = 0; disp([numel(x) numel(y)]);
s.self = s; disp(isfield(s.self, 'self'));
c{2} = c; disp(numel(c{2}));

v = 10:10:50;
disp([v(end) v(end - 1) v(min(end, 9)) v(v(1) / 10 + end - 2)]);
M = reshape(1:24, 2, 3, 4);
disp([M(end) M(end, 1) M(1, end) M(1, end, end)]);
s.list = [1 2]; s.list(end + 1) = 3; s.list(min(end, 7)) = 4; disp(s.list);
s.items = {'a'}; s.items{end + 1} = 'b'; s.items{end}(end + 1) = 'c'; disp(s.items{2});
c = {1, [5 6 7]}; disp(c{end}(end));
pick = @(k) k; disp(v(pick(1) + 1));

n = 5; n += 2; n -= 1; n *= 3; n /= 2; n ^= 2; disp(n);
v(2) += 1; v([1 3]) *= 2; v(end)++; disp(v);
s.n += 10; disp(s.n);
k = 1; v(k++) = 0; disp([k v(1)]);
p = q = 3; disp([p q]);
if (z = 4) > 3, disp(z); end
y = v(2) = 8; disp(y);
v(1) = []; v([1 2]) = []; disp(v);
none = []; try, v(1) = none; catch, disp(v); end
name = 'dyn'; s.(name) = 1; s.(name) += 1; disp(s.dyn);
flags = false(1, 3); flags(2) = true; disp(class(flags)); flags(1) = 1; disp(flags);

error = 3; eps = 1; disp(error + eps); clear error eps; disp(eps < 1);
pi = pi + 1; disp(pi > 4);
5; disp(ans); v; disp(ans); v(1); disp(ans);
