% Times moves and reductions of a 16384 by 16384 matrix. Each line gives a name, the time over that
% of CUDA's copy of the fewest bytes the work must move, the milliseconds, and the GB/s.
1;

function seconds = median_time(f)
  samples = zeros(1, 8);
  for k = 1:numel(samples)
    tic();
    for repeat = 1:5
      y = f();
    end
    samples(k) = toc() / 5;
  end
  seconds = median(samples(2:end));
end

% Writing to a shared array of integers has CUDA copy it.
function y = copy(x)
  y = x;
  y(1) = 0;
end

% 'passes' counts reads and writes of the whole matrix.
function report(name, f, passes, x, copy_seconds)
  seconds = median_time(@() f(x));
  bytes = passes * numel(x) * sizeof(gather(x(1)));
  printf('%s_%s %.3f %.3f %.0f\n', name, underlyingType(x), ...
         seconds / (copy_seconds * passes / 2), 1e3 * seconds, bytes / seconds / 1e9);
  corner = x(1:2048, 1:1024);
  expected = f(gather(corner));
  assert(norm(gather(f(corner))(:) - expected(:)) <= 1e-4 * norm(expected(:)));
end

warning('error', 'glame:gpu:round-trip');
work = {'sum_all', @(x) sum(x(:)), 1
        'sum_columns', @(x) sum(x), 1
        'sum_rows', @(x) sum(x, 2), 1
        'sum_short_columns', @(x) sum(reshape(x, 4, [])), 1.25
        'sum_few_rows', @(x) sum(reshape(x, 4, []), 2), 1
        'max_all', @(x) max(x(:)), 1
        'norm', @(x) norm(x(:)), 1
        'cumsum_all', @(x) cumsum(x(:)), 2
        'cumsum_columns', @(x) cumsum(x), 2
        'cumsum_rows', @(x) cumsum(x, 2), 2
        'transpose', @(x) x', 2
        'block', @(x) x(2:end, 2:end), 2
        'tril', @(x) tril(x), 1.5
        'concatenate', @(x) [x; x], 4
        'find', @(x) find(x > 2.5), 1
        'fft_columns', @(x) fft(x), 3};
for type = {'single', 'double'}
  x = randn(16384, type{1}, 'gpuArray');
  whole = feval(sprintf('int%d', 8 * sizeof(gather(x(1)))), 1e6 * x);
  copy_seconds = median_time(@() copy(whole));
  printf('copy_%s 1 %.3f\n', type{1}, 1e3 * copy_seconds);
  for k = 1:rows(work)
    report(work{k, :}, x, copy_seconds);
  end
end
