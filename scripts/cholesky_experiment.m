% The experiment of the GLAME@lab report: the speed of every form of the Cholesky factorization.
%
%   glame scripts/cholesky_experiment.m [N]
%
% As in the report, the matrices are in single precision and each time includes the transfers to
% the device and back. The order doubles up to N, by default 16384, and a method drops out once it
% gets slow, which fits the run to the machine.

function A = random_definite(n)
  % The eigenvalues of the random part lie within about sqrt(n) of 0.
  A = rand(n, 'single') - 0.5;
  A = A + A';
  A(1:n + 1:end) = 2 * sqrt(n);
end

function L = through_object(algorithm, A, nb, variant)
  object = FLAG_Obj_create(A);
  algorithm(object, nb, variant);
  L = gather(object);
end

function contenders = all_contenders()
  % Each row is a name and a function of the matrix and the block size.
  contenders = {
    'chol (CPU)', @(A, nb) chol(A, 'lower')
    'GLAS_Chol', @(A, nb) GLAS_Chol(A)
  };
  families = {
    'FLAME@lab (CPU)', @chol_flame_blk
    'simple', @chol_simple_blk
    'objects', @(A, nb, variant) through_object(@chol_object_blk, A, nb, variant)
    'hybrid', @(A, nb, variant) through_object(@chol_hybrid, A, nb, variant)
    'recursive', @(A, nb, variant) through_object(@chol_recursive, A, nb, variant)
  };
  for k = 1:size(families, 1)
    [family, algorithm] = families{k, :};
    for variant = 1:3
      name = sprintf('%s, variant %d', family, variant);
      contenders(end + 1, :) = {name, @(A, nb) algorithm(A, nb, variant)};
    end
  end
end

function [seconds, residual] = measure(method, A)
  n = size(A, 1);
  nb = min(max(ceil(n / 8), 16), 1024);
  start = tic;
  L = method(A, nb);
  seconds = toc(start);

  % Random probes cost n^2, where forming L*L' would cost more than the factorization.
  L = tril(L);
  X = rand(n, 4, 'single') - 0.5;
  AX = A * X;
  residual = double(norm(AX - L * (L' * X), 'fro') / norm(AX, 'fro'));
end

function print_table(names, orders, gflops, residuals)
  fprintf('%-28s%s  residual\n', 'n', sprintf('%9d', orders));
  for k = 1:numel(names)
    speeds = strrep(sprintf('%9.1f', gflops(k, :)), 'NaN', '  -');
    fprintf('%-28s%s  %8.1e\n', names{k}, speeds, residuals(k));
  end
end

function orders = orders_up_to(words)
  largest = 16384;
  if ~isempty(words)
    largest = str2double(words{1});
  end
  if ~(isfinite(largest) && largest >= 1 && largest == fix(largest))
    error('glame:scripts:size', 'the size must be a positive whole number');
  end
  orders = largest;
  while orders(1) >= 512
    orders = [ceil(orders(1) / 2), orders];
  end
end

slow_seconds = 0.12;
tolerance = 1e-4;
orders = orders_up_to(argv());
contenders = all_contenders();
count = size(contenders, 1);

FLAG_Init();
fprintf('Cholesky in single precision, GFLOP/s with transfers\n\n');

% Libraries load their kernels on first use, which is no part of the experiment.
A = random_definite(orders(1));
for k = 1:count
  measure(contenders{k, 2}, A);
end

gflops = zeros(count, 0);
residuals = zeros(count, 1);
running = true(count, 1);
for n = orders
  A = random_definite(n);
  gflops(:, end + 1) = NaN;
  for k = find(running)'
    [seconds, residual] = measure(contenders{k, 2}, A);
    if ~(residual < tolerance)
      error('glame:scripts:residual', '%s: residual %g at n = %d', contenders{k, 1}, residual, n);
    end
    gflops(k, end) = n ^ 3 / 3 / seconds / 1e9;
    residuals(k) = max(residuals(k), residual);
    running(k) = seconds < slow_seconds;
  end
  if ~any(running)
    break;
  end
end

print_table(contenders(:, 1), orders(1:size(gflops, 2)), gflops, residuals);
FLAG_Finalize();
