% solvers.m LARGE SMALL: times factorizations of GPU arrays, and prints `name seconds` lines.
% Each result is checked against a random vector.
1;

function [seconds, outputs] = best_time(f, count)
  outputs = cell(1, count);
  seconds = Inf;
  for run = 1:3  % the first one warms up
    outputs(:) = {[]};
    tic;
    [outputs{:}] = f();
    seconds = min(seconds, toc);
  end
end

function report(name, seconds, got, wanted)
  [got, wanted] = deal(gather(got), gather(wanted));
  relative = norm(got - wanted) / norm(wanted);
  if ~(relative < 10 * sqrt(numel(got)) * eps(class(got)))
    error('%s: the relative error is %g', name, relative);
  end
  printf('%s_%s %.6g\n', name, class(got), seconds);
  printf('%s_%s_error %.2g\n', name, class(got), relative);
end

function time_direct(A, x)
  b = A * x;
  S = A * A';
  [seconds, out] = best_time(@() chol(S), 1);
  report('chol', seconds, out{1}' * (out{1} * x), S * x);
  [seconds, out] = best_time(@() lu(A), 1);
  y = triu(out{1}) * x;
  report('lu', seconds, sort(gather(tril(out{1}, -1) * y) + gather(y)), sort(gather(b)));
  [seconds, out] = best_time(@() qr(A), 1);
  R = triu(out{1});
  report('qr', seconds, R' * (R * x), A' * b);
  [seconds, out] = best_time(@() A \ b, 1);
  report('solve', seconds, A * out{1}, b);
end

function time_spectral(A, x)
  S = gpuArray(A + A');
  [seconds, out] = best_time(@() eig(S), 2);
  report('eig', seconds, out{1} * (out{2} * (out{1}' * x)), S * x);
  A = gpuArray(A);
  [seconds, out] = best_time(@() svd(A), 3);
  report('svd', seconds, out{1} * (out{2} * (out{3}' * x)), A * x);
end

function C = multiply_often(A, B, count)
  for k = 1:count
    C = A * B;
  end
end

large = str2double(argv(){1});
small = str2double(argv(){2});
rng(1);

% A heavy antidiagonal keeps the matrix well conditioned in single, and makes every row move.
A = randn(large, 'single');
across = large:large - 1:large ^ 2 - 1;
A(across) = A(across) + 3 * sqrt(large);
for type = {'single', 'double'}
  time_direct(gpuArray(cast(A, type{1})), gpuArray(randn(large, 1, type{1})));
  time_spectral(randn(small, type{1}), gpuArray(randn(small, 1, type{1})));
end

[A, B] = deal(randn(32, 'single'), randn(32, 'single'));
[GA, GB] = deal(gpuArray(A), gpuArray(B));
count = 10000;
[seconds, out] = best_time(@() multiply_often(GA, GB, count), 1);
report('multiply', seconds / count, out{1}, A * B);
