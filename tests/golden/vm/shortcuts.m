% Each scalar fast path of the VM gives the same bits as the array loop.
values = [0 -0 1 -1 2 3 7 0.5 -0.5 2.5 -2.5 0.1 0.3 1e-310 1e300 2^32 2^53 -2^31 Inf -Inf NaN];
same = @(a, b) strcmp(class(a), class(b)) && isequaln(a, b) && isequaln(1 ./ a, 1 ./ b);
wrong = {};
for name = {'abs', 'sign', 'floor', 'ceil', 'fix', 'round', 'sqrt', 'exp', 'log', 'sin', 'cos', ...
            'tan', 'atan', 'real', 'conj', 'double', 'isnan', 'isinf', 'isfinite', '-'}
  f = str2func(['@(x) ' name{1} '(x)']);
  for x = values
    if ~same(f(x), f([x x])(1)), wrong{end + 1} = sprintf('%s %g', name{1}, x); end
  end
end
for form = {'mod(x, y)', 'rem(x, y)', 'max(x, y)', 'min(x, y)', 'x + y', 'x - y', 'x .* y', ...
            'x ./ y', 'x .^ y', 'x < y', 'x <= y', 'x == y', 'x ~= y', 'x > y', 'x >= y'}
  f = str2func(['@(x, y) ' form{1}]);
  for x = values
    for y = values
      if ~same(f(x, y), f([x x], [y y])(1)), wrong{end + 1} = sprintf('%s %g %g', form{1}, x, y); end
    end
  end
end
for form = {'bitand(x, y)', 'bitor(x, y)', 'bitxor(x, y)'}
  f = str2func(['@(x, y) ' form{1}]);
  for x = [0 5 2^40 2^53 - 1]
    if ~same(f(x, 6), f([x x], 6)(1)), wrong{end + 1} = form{1}; end
  end
end
fprintf('%s', wrong{:}); disp(numel(wrong))                        % expect: 0
for k = 1:2, fixed = {true, false, pi, e, Inf, inf, NaN, nan, eps}; end
called = cellfun(@feval, {'true', 'false', 'pi', 'e', 'Inf', 'inf', 'NaN', 'nan', 'eps'}, ...
                 'UniformOutput', false);
disp(all(cellfun(same, fixed, called)))                            % expect: 1

% Where nothing is there yet, 'end' in a target is 0.
fresh.items{end + 1} = 'a'; fresh.items{end + 1}(end + 1) = 5;
disp(size(fresh.items))                                            % expect:    1   2

% A nested store happens in place only where nothing else shares the containers on its way.
a.items = {struct('v', {[1 2], [3 4]})}; b = a; inner = a.items{1}(2).v;
b.items{1}(2).v(1) = 9; b.items{1}(2).v(2) = 8; b.items{1}(1).v = 'text'; b.items{1}(1).v = 0;
disp([a.items{1}.v inner b.items{1}.v])                            % expect:    1   2   3   4   3   4   0   9   8
c = {1, 2}; c{1} = c; c{2} = c{1}; c{1}{1} = 7;
disp([c{1}{:} c{2}{:}])                                            % expect:    7   2   1   2
r = 10:-2:2; disp([r(1) r(5)])                                     % expect:    10    2
try, r(6); catch err, disp(err.identifier); end                    % expect: Octave:index-out-of-bounds
none = zeros(2, 2, 0);
try, none(1, 1); catch err, disp(err.identifier); end              % expect: Octave:index-out-of-bounds
