% routines.m ORDER: times other GLAS_ calls against uploading whole objects, computing and
% gathering, and checks that the two agree.
1;

function result = on_objects(name, varargin)
  for k = find(cellfun(@(arg) isfloat(arg) && ~isscalar(arg), varargin))
    varargin{k} = FLAG_Obj_create(varargin{k});
  end
  result = gather(feval(['FLAG_' name], varargin{:}));
end

% The second call, since the first loads kernels and maps memory.
function [seconds, result] = warm_time(work)
  for k = 1:2
    result = [];
    start = tic;
    result = work();
    seconds = toc(start);
  end
end

function compare(name, varargin)
  [tiled_seconds, tiled] = warm_time(@() feval(['GLAS_' name], varargin{:}));
  [whole_seconds, whole] = warm_time(@() on_objects(name, varargin{:}));
  expected = gpuArray(whole);
  difference = norm(gpuArray(tiled) - expected, 1) / norm(expected, 1);
  assert(gather(difference) < 1e-5, 'the results of %s differ', name);
  fprintf('%s_tiled_seconds %.6f\n', name, tiled_seconds);
  fprintf('%s_whole_seconds %.6f\n', name, whole_seconds);
end

n = str2double(argv(){1});
A = random_matrix(n);
B = random_matrix(n);
A(1:n + 1:end) = n / 4;
N = 'GLA_NO_TRANSPOSE';
L = 'GLA_LOWER_TRIANGULAR';
compare('Symm', 'GLA_LEFT', L, 1, A, B, 1, B);
compare('Syrk', L, N, 1, B, 1, A);
compare('Trmm', 'GLA_RIGHT', L, N, 'GLA_NONUNIT_DIAG', 1, A, B);
compare('Trsm', 'GLA_LEFT', L, N, 'GLA_NONUNIT_DIAG', 1, A, B);
compare('Chol', L, A);
