% Handles and closures.
1;
function f = adder(n)
  f = @(x) x + n;
end
function r = twice(x)
  r = 2 * x;
end
a = 2; f = @(x) a * x; a = 100;
disp(f(3));
add5 = adder(5); disp(add5(1)); disp(adder(1)(1));
compose = @(f, g) @(x) f(g(x));
h = compose(@twice, add5); disp(h(1));
g = @(varargin) numel(varargin); disp(g(1, 2, 3));
both = @(v) max(v); [m, at] = both([1 7 3]); disp([m at]);
say = @() disp('called'); say();
fs = {@sin, @(x) x(end)}; disp(fs{2}([4 5 6]));
s.f = @twice; disp(s.f(4));
skip = @(~, y) y; disp(skip(1, 2));
late = @(x) not_there(x);
try, late(1); catch err, disp(err.identifier); end
disp(func2str(f)); disp(func2str(@twice));
for k = 1:3, made{k} = @() k; end
disp([made{1}() made{3}()]);
f = @(x) x + 1; f = f(1); disp(f);
root = @sqrt; disp(root(-4)); disp(root(9));
v = [1 2]; keep = @() v; v(1) = 9; disp(keep());
e = eval('@(x) x * a'); disp(e(2));
