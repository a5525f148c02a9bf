% Calls: counts, optional and ignored outputs, comma lists, recursion.
1;
function varargout = echo_counts(varargin)
  fprintf('%d in, %d out, varargin %s\n', nargin, nargout, mat2str(size(varargin)));
  varargout = num2cell(1:nargout);
end
function rest = tail(first, varargin)
  rest = size(varargin);
end
function [a, b] = pair(~, y)
  a = y;
  if isargout(2), b = 2 * y; end
end
function r = early(x)
  r = 1;
  for k = 1:3
    if k == x, return; end
    r = r + 1;
  end
end
function f = fib(n)
  if n < 2, f = n; else, f = fib(n - 1) + fib(n - 2); end
end
function v = change(v)
  v(1) = 99;
end
function unset = nothing()
end
function varargout = forward(f, varargin)
  [varargout{1:nargout}] = f(varargin{:});
end
function show_names(a, b)
  disp(inputname(1));
end

echo_counts();
x = echo_counts(1, 2);
[x, y, z] = echo_counts(1); disp([x y z]);
c = {1, 2, 3};
echo_counts(c{:}, 4, c{[]});
[c{1:2}] = echo_counts(); disp([c{:}]);
[s.a, t(2)] = echo_counts(); disp([s.a t]);
q = struct('f', {0, 0}); [q.f] = deal(5, 6); disp([q.f]);
disp(tail(1)); disp(tail(1, 2, 3));
[a, b] = pair(0, 4); disp([a b]);
[a, ~] = pair(0, 5); disp(a);
[~, b] = pair(0, 6); disp(b);
[a, b] = deal(b, a); disp([a b]);
disp([early(1) early(2) early(9)]);
disp(fib(15));
v = [1 2]; w = change(v); disp([v w]);
nothing();
forward(@max, [3 9])
[m, at] = forward(@max, [3 9])
forward(@disp, 7)
[a, b] = c{:}; disp([a b]);
a = c{:}; disp(a);
show_names(v, 1);

try, x = nothing(); catch err, disp(err.identifier); end
try, fib(1, 2); catch err, disp(err.message); end
try, [a, b] = fib(1); catch err, disp(err.message); end
try, [a, b, d, e] = c{:}; catch err, disp(err.message); end
try, no_such_function(1); catch err, disp(err.identifier); end
