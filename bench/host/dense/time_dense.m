% time_dense NAME: prints the least wall-clock seconds of one operation, after checking its result.
1;
function seconds = least_time(operation, is_right, samples)
  seconds = Inf;
  for k = 1:samples
    start = tic;
    result = operation();
    seconds = min(seconds, toc(start));
  end
  if ~is_right(result)
    error('the result is wrong');
  end
end

function yes = agree(a, b)
  yes = norm(a - b, 1) <= 1e-9 * norm(b, 1);
end

function seconds = time_matrix(name, n)
  A = sin((1:n)' * sqrt(1:n));
  B = A';
  S = A + B + n * eye(n);
  v = cos(1:n)';
  switch name
    case 'multiply'
      seconds = least_time(@() A * B, @(C) agree(C * v, A * (B * v)), 3);
    case 'solve'
      G = A + sqrt(n) * eye(n);
      seconds = least_time(@() G \ v, @(x) agree(G * x, v), 5);
    case 'chol'
      seconds = least_time(@() chol(S), @(R) agree(R' * (R * v), S * v), 5);
    case 'eig_symmetric'
      seconds = least_time(@() eig(S), @(d) agree(sum(d), trace(S)), 2);
    case 'eig_general'
      seconds = least_time(@() eig(A), @(d) abs(sum(d) - trace(A)) < 1e-6, 3);
    case 'svd'
      seconds = least_time(@() svd(A), @(s) agree(norm(s), norm(A, 'fro')), 3);
  end
end

% A chain is checked on a few entries, one at a time.
function seconds = time_chain(chain, x)
  at = [1 12345 numel(x)];
  seconds = least_time(@() chain(x), @(y) agree(y(at), arrayfun(chain, x(at))), 5);
end

function seconds = time_vector(name, n)
  x = abs(10 * sin(1:n));
  switch name
    case 'sort'
      seconds = least_time(@() sort(x), @(y) all(diff(y) >= 0) && agree(sum(y), sum(x)), 2);
    case 'sum'
      seconds = least_time(@() sum(x), @(s) agree(s, x * ones(n, 1)), 10);
    case 'chain_arithmetic'
      seconds = time_chain(@(x) 2 * x .^ 2 + 3 * x - x ./ (1 + x), x);
    case 'chain_functions'
      seconds = time_chain(@(x) sin(x) .* exp(-x / 10) + 2 * x, x);
  end
end

name = argv(){end};
if any(strcmp(name, {'sort', 'sum', 'chain_arithmetic', 'chain_functions'}))
  fprintf('%g\n', time_vector(name, 1e7));
else
  fprintf('%g\n', time_matrix(name, 2000));
end
