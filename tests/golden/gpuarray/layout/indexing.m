% Reading parts of GPU arrays.
rng(1);
shapes = {[0 0], [0 3], [1 1], [1 7], [7 1], [5 6], [4 3 2], [1 1 6]};
xs = [samples({'double', 'logical'}, shapes), samples('all', {[5 6]})];
like_host(xs, {'y = x(:)', 'y = x(1)', 'y = x(end)', 'y = x(2:end)', 'y = x(end:-2:1)', ...
               'y = x([])', 'y = x(zeros(0, 3))', 'y = x(:, :)', 'y = x(2, :)', 'y = x(:, end)', ...
               'y = x(2:3, 1:2:end)', 'y = x(:, :, end)', 'y = x(:, 1, 1, 1)', 'y = x(:, [])', ...
               'y = x([3 1 1; 2 2 5])', 'y = x([2 1 2], [3 1])', 'y = x(:, 1, [1 1 1])', ...
               'y = x(true)', 'y = x([true false true])'})  % expect: 0 differ

% Subscripts on the GPU.
like_host(xs, {'y = x(g([3 1 1; 2 2 5]))', 'y = x(g([2; 1]))', 'y = x(g(2))', 'y = x(g([]))', ...
               'y = x(g(int8([2 1])), g(single([3 1 3])))', 'y = x(g(gather(x) ~= 0))', ...
               'y = x(g([true true false]))', 'y = x(g([false false]))', 'y = x(g(true))', ...
               'y = x(g([false true]), [2 1], :)', 'y = x(g([true false(1, 40)]))'})
% expect: 0 differ

% Bad subscripts.
like_host(xs(1:8), {'y = x(0)', 'y = x(1.5)', 'y = x(99)', 'y = x(1, 99)', 'y = x(1, 1, 9)', ...
                    'y = x(g([1 0]))', 'y = x(g([1 NaN]))', 'y = x(1, g([1 1.5]))', ...
                    'y = x(g([1 99]))', 'y = x(g([1 1i]))', 'y = x(g([1 Inf]))', 'y = x({1})', ...
                    'y = x(g([false(1, 40) true]))', 'y = x(g([1 2^60]))'})
% expect: 0 differ

% Sizes that span many blocks, and many dimensions.
xs = samples({'single', 'uint8'}, {[300 170], [3 17000]});
like_host(xs, {'y = x(2:end, 2:end)', 'y = x(g(gather(x) > 1))', 'y = x(g(numel(x):-7:1))', ...
               'y = x(:, end:-1:1)', 'y = x(2, :)'})  % expect: 0 differ
like_host(samples({'int16'}, {[3 3 3 3 3 3]}), {'y = x(2:3, [3 1], 1:2, [1 1], 3:-2:1, 2:3)'})
% expect: 0 differ

% find, nnz and isequal.
xs = [samples({'double', 'logical'}, [shapes, {[90 70]}]), samples('all', {[5 6]}), {[0 NaN -0 2]}];
like_host(xs, {'y = find(x)', 'y = find(x, 2)', 'y = find(x, 1500, ''last'')', 'y = nnz(x)', ...
               '[i, j, v] = find(x); y = {i, j, v}', 'y = find(x, 0)', 'y = find(x, -1)'})
% expect: 0 differ
a = gpuArray([1 2; 3 4]);
disp([isequal(a, a), isequal(a, single([1 2; 3 4]), a), isequal(a, [1 2; 3 5]), isequal(a, a(:))])
% expect:   1  1  0  0
disp([isequal(gpuArray(NaN), NaN), isequal(a, int8([1 2; 3 4])), isequal(a, {a})])
% expect:   0  1  0
