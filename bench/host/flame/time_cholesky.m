function time_cholesky(algorithm, n, samples, least_seconds)
  % Prints the median seconds that algorithm(A) takes at order n. Each sample repeats the call
  % for at least 'least_seconds'. Raises unless the result is a Cholesky factor.
  A = rand(n) - 0.5;
  A = A + A' + 2 * sqrt(n) * eye(n);
  seconds = zeros(1, samples);
  for k = 1:samples
    calls = 0;
    start = tic;
    while calls == 0 || toc(start) < least_seconds
      F = algorithm(A);
      calls = calls + 1;
    end
    seconds(k) = toc(start) / calls;
  end

  L = tril(F);
  X = rand(n, 4);
  if ~(norm(A * X - L * (L' * X), 1) < 1e-12 * norm(A * X, 1))
    error('the residual is too large');
  end
  seconds = sort(seconds);
  fprintf('%.6e\n', seconds(ceil(end / 2)));
end
