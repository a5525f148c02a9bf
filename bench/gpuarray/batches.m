% batches.m [ORDER [COUNT]]: times work on COUNT double pages, and prints "name milliseconds" lines.
% Each time is a median, and includes the wait for the statuses.
settings = [32, 100000];
settings(1:numel(argv())) = str2double(argv());
[n, count] = deal(settings(1), settings(2));

function result = report(name, work)
  seconds = zeros(1, 11);
  for k = 1:numel(seconds)
    result = [];
    start = tic();
    result = work();
    seconds(k) = toc(start);
  end
  printf('%s %.4f\n', name, 1000 * median(seconds));
end

function N = norms(A)
  N = sum(sum(abs(A), 1), 2);
end

% Every page must have A * X = B to working precision.
function check(A, X, B)
  passed = norms(pagemtimes(A, X) - B) <= rows(A) * eps * norms(A) .* norms(X);
  assert(gather(all(passed(:))));
end

G = randn(n, n, count, 'gpuArray');
b = randn(n, 1, count, 'gpuArray');
A = report('multiply', @() pagemtimes(G, 'none', G, 'transpose'));
last = gather(G(:, :, end));
check(last, last', gather(A(:, :, end)));
A = A + n * eye(n);

R = report('cholesky', @() pagechol(A));
check(pagetranspose(R), R, A);
check(G, report('solve', @() pagemldivide(G, b)), b);
check(G, report('solve_square', @() pagemldivide(G, A)), A);
check(G, report('inverse', @() pageinv(G)), eye(n));
