% Every algorithm in scripts/, in all three variants and four types.
addpath(fullfile(fileparts(mfilename('fullpath')), '..', '..', '..', 'scripts'));

function yes = is_factor(F, A)
  L = tril(F);
  hermitian = tril(A) + tril(A, -1)';
  yes = strcmp(class(F), class(A)) && isequal(triu(F, 1), triu(A, 1)) ...
        && norm(L * L' - hermitian, 1) <= 100 * eps(class(A)) * norm(hermitian, 1);
end

function F = on_object(algorithm, A, varargin)
  object = FLAG_Obj_create(A);
  algorithm(object, varargin{:});
  F = gather(object);
end

n = 19;
G = sin((1:n)' * (1:n)) + 1i * cos((1:n)' * (2:n + 1));
junk = triu(ones(n), 1);
symmetric = tril(real(G) * real(G)') + n * eye(n) + junk;
hermitian = tril(G * G', -1) + 3 * n * eye(n) + junk;
matrices = {symmetric, single(symmetric), hermitian, single(hermitian), 4, []};

algorithms = {
  'chol_flame_unb', @(A, variant) chol_flame_unb(A, variant)
  'chol_flame_blk', @(A, variant) chol_flame_blk(A, 4, variant)
  'chol_simple_unb', @(A, variant) chol_simple_unb(A, variant)
  'chol_simple_blk', @(A, variant) chol_simple_blk(A, 4, variant)
  'chol_object_unb', @(A, variant) on_object(@chol_object_unb, A, variant)
  'chol_object_blk', @(A, variant) on_object(@chol_object_blk, A, 4, variant)
  'chol_hybrid', @(A, variant) on_object(@chol_hybrid, A, 4, variant)
  'chol_recursive', @(A, variant) on_object(@chol_recursive, A, 4, variant)
};
for k = 1:size(algorithms, 1)
  [name, algorithm] = algorithms{k, :};
  passed = 0;
  refused = 0;
  for variant = 1:3
    for A = matrices
      passed = passed + is_factor(algorithm(A{1}, variant), A{1});
    end
    try
      algorithm(symmetric - 2 * diag(diag(symmetric) .* ((1:n)' == 7)), variant);
    catch
      refused = refused + 1;
    end
  end
  fprintf('%s %d %d\n', name, passed, refused);
end
% expect: chol_flame_unb 18 3
% expect: chol_flame_blk 18 3
% expect: chol_simple_unb 18 3
% expect: chol_simple_blk 18 3
% expect: chol_object_unb 18 3
% expect: chol_object_blk 18 3
% expect: chol_hybrid 18 3
% expect: chol_recursive 18 3

for bad = {{ones(2, 3), 4, 1}, {symmetric, 0, 1}, {symmetric, 4, 4}}
  try
    chol_flame_blk(bad{1}{:});
  catch err
    disp(err.identifier)
  end
end
% expect: glame:scripts:square
% expect: glame:scripts:blockSize
% expect: glame:scripts:variant
