% Rules that other M interpreters have been reported to get wrong.
function r = holds(condition)
  r = false;
  if condition, r = true; end
end

% An array condition needs every element, and at least one.
disp(cellfun(@holds, {[1 2], [1 0], [], zeros(0, 3), -1}))        % expect:   1  0  0  0  1

% In brackets, a blank before a sign and none after it starts an element.
a = 5; b = 1;
disp(cellfun(@numel, {[a -b], [a - b], [a-b], [a (b)], [a' b'], [a ~b], [a ~= b]}))
% expect:    2   1   1   2   2   2   1

% A brace list on the left takes one output for each cell.
dims = cell(1, 3);
[dims{:}] = size(ones(2, 4, 6));
disp([dims{:}])                                                   % expect:    2   4   6

% chol reports the first minor that is not positive definite, and factors what came before.
[R, failed_at] = chol([4 2 0; 2 2 3; 0 3 1]);
fprintf('%d %s\n', failed_at, mat2str(R));                        % expect: 3 [2 1;0 1]

% Assignment grows an empty or unset variable.
columns_so_far = [];
columns_so_far(:, end + 1) = [1 2];
unset(2, 2) = 3;
disp(mat2str([columns_so_far unset]))                             % expect: [1 0 0;2 0 3]

% A template repeats over column-major data.
disp(sprintf('<%d %d>', [1 2; 3 4]))                              % expect: <1 3><2 4>
disp(sprintf('%d %d %f', 2^45, NaN, -Inf))                        % expect: 35184372088832 NaN -Inf

% A fractional step reaches its end point, and an impossible range is 1 by 0.
disp([numel(0:0.1:0.3), size(2:1), size(0:0:3)])                  % expect:    4   1   0   1   0

% An exactly singular matrix has an inverse full of Inf.
warning('off', 'all');
disp(mat2str([inv([1 3; 2 6]), [rcond([1 3; 2 6]); 0]]))          % expect: [Inf Inf 0;Inf Inf 0]
