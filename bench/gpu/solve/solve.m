% glame solve.m ORDER [definite|general CONDITION]...
% Times A \ b on the GPU. For each system it prints the best time in seconds, the residual, the norm
% of the solution, whether that came from refinement, and the steps.
words = argv();
n = str2double(words{1});
for k = 2:2:numel(words)
  clear A
  [A, b] = test_system(n, strcmp(words{k}, 'definite'), str2double(words{k + 1}));
  wait(gpuDevice);
  start = tic;
  [first, ~, info] = linsolve(A, b);
  seconds = toc(start);

  start = tic;
  x = A \ b;
  seconds = min(seconds, toc(start));

  residual = gather(norm(b - A * x) / norm(x));
  assert(residual <= 1e-11 && isequal(x, first));
  fprintf('%.6g %.3g %.15g %d %d\n', seconds, residual, gather(norm(x)), info.refined, info.steps);
end
