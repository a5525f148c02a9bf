function seconds = gputimeit(f, output_count)
  % SECONDS = gputimeit(F)
  % SECONDS = gputimeit(F, NOUT)
  %
  % The median time of F(), asked for NOUT outputs (by default none), with the device's work
  % included. The first call, which may compile kernels, is not counted.
  if nargin < 1 || ~is_function_handle(f)
    error('glame:arg:type', 'gputimeit: F must be a function handle');
  end
  if nargin < 2
    output_count = 0;
  elseif ~(isscalar(output_count) && output_count >= 0 && output_count == fix(output_count))
    error('glame:arg:type', 'gputimeit: NOUT must be a whole number');
  end
  time_calls(f, output_count, 1);
  once = max(time_calls(f, output_count, 1), 1e-6);
  calls = ceil(1e-3 / once);  % long enough for the clock
  samples = zeros(1, min(11, max(3, floor(1 / once))));
  for k = 1:numel(samples)
    samples(k) = time_calls(f, output_count, calls);
  end
  seconds = median(samples);
end

function seconds = time_calls(f, output_count, calls)
  outputs = cell(1, output_count);
  started = tic();
  for k = 1:calls
    if output_count == 0
      f();
    else
      [outputs{:}] = f();
    end
  end
  seconds = toc(started) / calls;
end
