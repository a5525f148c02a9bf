function seconds = timeit(f, output_count)
  % SECONDS = timeit(F)
  % SECONDS = timeit(F, OUTPUT_COUNT)
  %
  % The typical time that F() takes: the middle one of several timed batches of calls.
  if nargin < 1
    print_usage();
  elseif nargin < 2
    output_count = 0;
  end
  shortest_batch = 1e-3;
  calls = 1;
  while time_batch(f, output_count, calls) < shortest_batch
    calls = 2 * calls;
  end
  times = sort(arrayfun(@(~) time_batch(f, output_count, calls), 1:5));
  seconds = times(3) / calls;
end

function seconds = time_batch(f, output_count, calls)
  outputs = cell(1, output_count);
  start = tic();
  for k = 1:calls
    [outputs{1:output_count}] = f();
  end
  seconds = toc(start);
end
