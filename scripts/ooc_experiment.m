% The experiment of the out-of-core slides: Cholesky in core on the CPU, out of core on the CPU, and
% out of core on the GPU.
%
%   glame scripts/ooc_experiment.m [N [FOLDER]]
%
% The matrices are in single precision. The order doubles up to N, by default 16384, and a method
% drops out once it gets slow. An out-of-core time runs from opening a file in FOLDER, by default
% the temporary one, to closing it.

function X = matrix_block(i, j, n)
  X = single(mod(i .* j, 1009) / 1009 - 0.5 + n * (i == j));
end

% Against the last rows of the matrix, since every column of the factor has a part in them.
function residual = last_rows_residual(rows_of_factor)
  [count, n] = size(rows_of_factor);
  L = tril(double(rows_of_factor), n - count);
  last = n - count + 1:n;
  errors = abs(matrix_block(last', last, n) - L * L') ./ (1 + abs(L) * abs(L'));
  residual = double(norm(errors(:), Inf));
end

function [seconds, residual] = in_core(n)
  A = zeros(n, 'single');
  for j = 1:256:n
    columns = j:min(n, j + 255);
    A(:, columns) = matrix_block((1:n)', columns, n);
  end
  start = tic;
  L = chol(A, 'lower');
  seconds = toc(start);
  residual = last_rows_residual(L(max(1, n - 15):n, :));
end

function [seconds, residual] = out_of_core(factor, n, file)
  A = FLAOOC_Obj_create('FLA_FLOAT', n, n, min(4096, ceil(n / 4)), file);
  cleanup = onCleanup(@() delete(file));
  FLAOOC_Obj_fill(A, @(i, j) matrix_block(gpuArray(i), gpuArray(j), n), 'FLA_LOWER_TRIANGULAR');
  FLAOOC_Obj_close(A);
  start = tic;
  FLAOOC_Obj_close(factor(FLAOOC_Obj_open(file)));
  seconds = toc(start);
  count = min(n, 16);
  rows_of_factor = FLAOOC_object_to_matrix(count, n, FLAOOC_Obj_open(file), n - count + 1, 1);
  residual = last_rows_residual(rows_of_factor);
end

slow_seconds = 2;
words = argv();
file = tempname();
if numel(words) > 1
  file = tempname(words{2});
end
contenders = {@in_core, @(n) out_of_core(@ooc_chol_cpu, n, file), ...
              @(n) out_of_core(@FLAGOOC_Chol, n, file)};
orders = orders_up_to(words);

% Libraries load their kernels on first use, which is no part of the experiment.
cellfun(@(contender) contender(orders(1)), contenders);

fprintf('Cholesky in single precision, GFLOP/s; the device is %s\n\n', gpuDevice().Name);
fprintf('%8s %16s %16s %16s  residual\n', 'n', 'in core, CPU', ...
        'out of core, CPU', 'out of core, GPU');
running = true(1, 3);
for n = orders
  gflops = NaN(1, 3);
  residuals = zeros(1, 3);
  for k = find(running)
    [seconds, residuals(k)] = contenders{k}(n);
    gflops(k) = n ^ 3 / 3 / seconds / 1e9;
    running(k) = seconds < slow_seconds;
  end
  if ~all(residuals < 1e-5)
    error('glame:scripts:residual', 'residuals of %s at n = %d', mat2str(residuals, 2), n);
  end
  fprintf('%8d%s  %8.1e\n', n, strrep(sprintf(' %16.1f', gflops), 'NaN', '  -'), max(residuals));
  if ~any(running)
    break;
  end
end
