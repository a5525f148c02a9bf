% pagefun, with the functions that it batches and with others.
A = cat(3, [4 2; 2 10], [1 0; 0 4]);
b = cat(4, [2; 10], [4; 2]);
for place = {@feval, @on_gpu}
  over = @(f, varargin) place{1}(@(varargin) pagefun(f, varargin{:}), varargin{:});
  assert(over(@mtimes, A, b), pagemtimes(A, b));
  assert(over(@(X, y) X * y, A, b), pagemtimes(A, b));
  assert(over(@mldivide, A, b)(:, :), [0 2 1 4; 1 2.5 0 0.5], 1e-14);
  assert(over(@mrdivide, [4 2], A)(:, :), [1 0 4 0.5], 1e-14);
  assert(over(@inv, A)(:, :, 2), [1 0; 0 0.25], 1e-15);
  assert(over(@chol, A, 'lower')(:, :), [2 0 1 0; 1 3 0 2], 1e-15);
  assert(over(@ctranspose, 1i * b), -1i * cat(4, [2 10], [4 2]));
  assert(over(@plus, A, b), A + b);
  assert(over(@det, A), cat(3, 36, 4), 1e-13);
end
[largest, where] = pagefun(@max, b);
disp(mat2str([largest(:), where(:)]))                        % expect: [10 2;4 1]
disp(mat2str(size(pagefun(@(X, y) X * y, ones(3, 2, 0), [1; 1]))))    % expect: [3 1 0]
complaint(@(X, Y) pagefun(@kron, X, Y), ones(2, 2, 2), ones(2, 2, 3))
% expect: pagefun: dimension 3 is 2 in one array and 3 in another
complaint(@(X) pagefun('inv', X), 1)       % expect: pagefun: F must be a function handle
