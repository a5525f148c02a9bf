% Reductions and running totals. Small whole numbers add up exactly, in any order.
rng(5);
shapes = {[0 0], [0 3], [3 0], [1 1], [1 7], [5 6], [4 3 2]};
xs = [samples({'double'}, shapes), samples('all', {[5 6]})];
calls = {'y = f(x)', 'y = f(x, 2)', 'y = f(x, 3)', 'y = f(x, ''all'')', 'y = f(x, [1 3])', ...
         'y = f(x, 0)', 'y = f(x, ''what'')'};
for name = {'sum', 'prod', 'mean', 'sumsq', 'any', 'all', 'cumsum', 'cumprod'}
  like_host(xs, strrep(calls, 'f(', [name{1} '(']), 4)
end
% expect: 0 differ
% expect: 0 differ
% expect: 0 differ
% expect: 0 differ
% expect: 0 differ
% expect: 0 differ
% expect: 0 differ
% expect: 0 differ
like_host(xs, {'y = dot(x, x)', 'y = dot(x, flip(gather(x)), 2)', 'y = dot(x(:), x(:).'')', ...
               'y = dot(x, 1:2)'})  % expect: 0 differ

% NaN, Inf and options.
odd = [1 NaN 3 NaN; Inf 0 -2 NaN; -1 5 0 NaN];
like_host({odd, single(odd)}, ...
          {'y = sum(x)', 'y = sum(x, ''omitnan'')', 'y = mean(x, ''omitnan'')', 'y = any(x)', ...
           'y = prod(x, 2, ''omitnan'')', 'y = cumsum(x, ''omitnan'')', 'y = all(x)', ...
           'y = cumsum(x, 2, ''reverse'')', 'y = sum(x, ''double'')', 'y = sum(x, ''native'')'}, 1)
% expect: 0 differ

% Runs that are cut into parts.
xs = samples({'single', 'complex double'}, {[20011 1], [3 7001], [1301 17], [40 300 3]});
like_host(xs, {'y = sum(x)', 'y = sum(x, 2)', 'y = mean(x, ''all'')', 'y = cumsum(x)', ...
               'y = cumsum(x, 2)', 'y = dot(x, x)'}, 2)  % expect: 0 differ
like_host({2 * (rand(9000, 2) < 0.5) - 1}, {'y = prod(x)', 'y = cumprod(x)'})  % expect: 0 differ

% The same bits every time.
x = gpuArray(randn(1, 50000));
disp(isequal(sum(x), sum(x)) && isequal(cumsum(x), cumsum(x)))  % expect: 1
