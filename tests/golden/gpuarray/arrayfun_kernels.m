% arrayfun of scalar code is one kernel, and anything else still gives the host's answer.
1;

function steps = collatz(n)
  steps = 0;
  while n ~= 1
    if mod(n, 2) == 0
      n = n / 2;
    else
      n = 3 * n + 1;
    end
    steps++;
  end
end

function [count, z] = escape_time(c, limit)
  z = c;
  for count = 1:limit
    if abs(z) > 2 || isnan(z)
      break
    end
    z = z * z + c;
  end
end

function y = series(x)
  y = 0;
  term = 1;
  for k = 1:12
    if k == 5, continue; end
    term *= x / k;
    y += term;
  end
  for t = 0.3:-0.1:0
    y = y + t;
  end
  for unused = 1:0
    y = 0;
  end
end

function y = classify(x)
  switch sign(x)
    case 1
      y = pi;
    case -1
      y = x < -1 | x > -0.5;
    otherwise
      y = -Inf;
  end
  if x > 1 & x < 2
    y = 2 * y;
    return
  end
  y = y + 1;
end

function y = uses_pair(x)
  [count, ~] = escape_time(x, 5);
  y = count + collatz(count);
end

function y = guarded(x)
  if x > 100
    error('test:large', 'too large');
  end
  y = x;
  if x < -100
    y = numel(num2str(x));
  end
end

function y = factorial_of(n)
  y = 1;
  if n > 1
    y = n * factorial_of(n - 1);
  end
end

on = @(f) @(varargin) arrayfun(f, varargin{:});
x = gpu_sample('double', [5 4]);
offset = 0.25;
options = struct('scale', single(3));
helper = @(v) v' * offset;
disp([
  gpu_agrees(on(@collatz), {1:40})
  gpu_agrees(on(@(c) escape_time(c, 30)), {gpu_sample('double complex', [6 6]) / 3}, 'outputs', 2, ...
             'ulps', 4)
  gpu_agrees(on(@series), {x})
  gpu_agrees(on(@series), {single(x)})
  gpu_agrees(on(@classify), {[x(:); 0]})
  gpu_agrees(on(@uses_pair), {x / 4})
  gpu_agrees(on(@(a, b) helper(a) + b ^ 2 * options.scale), {x, x + 1}, 'gpu', 1)
  gpu_agrees(on(@(a) a > 0 && ~(a > 2)), {x})
  gpu_agrees(on(@(a) a * 3), {int8(x * 30)})
  gpu_agrees(on(@abs), {x})
  gpu_agrees(on(@(a) sqrt(a)), {x})
  gpu_agrees(on(@guarded), {x})
]')  % expect:   1  1  1  1  1  1  1  1  1  1  1  1

table = [10 20 30];
disp([
  gpu_agrees(on(@guarded), {[1 200]})
  gpu_agrees(on(@guarded), {[1 -200]}, 'host', true)
  gpu_agrees(on(@(k) table(k)), {[3 1]}, 'host', true)
  gpu_agrees(on(@factorial_of), {0:6}, 'host', true)
  gpu_agrees(on(@(a) [a a]), {x})
  gpu_agrees(on(@plus), {[1 2], [1 2 3]})
  gpu_agrees(on(@collatz), {zeros(0, 2)}, 'host', true)
]')  % expect:   1  1  1  1  1  1  1
disp(class(arrayfun(@(a) {a}, gpuArray(x), 'UniformOutput', false)))  % expect: cell

% As in MATLAB, the inputs broadcast.
warning('error', 'glame:gpu:round-trip');
weight = gpuArray(10);
disp(mat2str(arrayfun(@(a, b) a * weight + b, gpuArray([1; 2]), [1 2 3])))  % expect: [11 12 13;21 22 23]
