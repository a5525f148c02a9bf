% Split precision as a script meets it. The sizes that reach the tensor cores are for the GPU alone.
1;

function x = by_mode(mode, work)
  old = FLAG_Math(mode);
  x = work();
  FLAG_Math(old);
end

function C = rank_update(uplo, A)
  C = FLAG_Obj_create('FLAG_FLOAT', size(A, 1), size(A, 1));
  FLAG_Syrk(uplo, 'FLAG_NO_TRANSPOSE', 1, FLAG_Obj_create(A), 0, C);
  C = gpuArray(C);
end

% The factor's backward error, by the report's Figure 4.
function residual = cholesky_residual(A, block)
  n = size(A, 1);
  object = FLAG_Obj_create(A);
  rest = object;
  for k = 1:block:n
    [A11, ~, A21, rest] = FLAG_Part_2x2(rest, block, block, 'FLAG_TL');
    FLAG_Chol(A11);
    FLAG_Trsm('RIGHT', 'LOWER_TRIANGULAR', 'TRANSPOSE', 'NONUNIT_DIAG', 1, A11, A21);
    FLAG_Syrk('LOWER_TRIANGULAR', 'NO_TRANSPOSE', -1, A21, 1, rest);
  end
  L = double(tril(gpuArray(object)));
  scale = 1 ./ sqrt(double(diag(A)));
  residual = gather(norm(scale .* (L * L' - double(A)) .* scale', 'fro')) / sqrt(n);
end

on_gpu = strcmp(gpuDevice().Device, 'cuda');
rng(5);

% Whole numbers make every sum exact. This size is cut into slabs along all three dimensions.
if on_gpu, n = 19000; k = 8100; else, n = 50; k = 30; end
A = round(8 * rand(n, k, 'single', 'gpuArray') - 4);
B = round(8 * rand(k, n, 'single', 'gpuArray') - 4);
disp(isequal(by_mode('split', @() A * B), A * B))                      % expect: 1
G = A * A';
disp(isequal(by_mode('split', @() rank_update('LOWER_TRIANGULAR', A)), tril(G)))   % expect: 1
disp(isequal(by_mode('split', @() rank_update('UPPER_TRIANGULAR', A)), triu(G)))   % expect: 1
clear A B G

if on_gpu, n = 4096; else, n = 64; end
A = randn(n, 'single', 'gpuArray');
G = by_mode('split', @() A * A');
disp(isequal(G, G'))                                                   % expect: 1

% Cholesky stays backward stable up to the condition that single precision can factor, and when
% rows and columns are graded over 15 more powers of ten.
[Q, ~] = qr(double(A));
for condition = [1e1 1e3 1e5]
  S = (Q .* logspace(0, -log10(condition), n)) * Q';
  for grading = [0 7.5]
    d = logspace(0, grading, n);
    A = single(d' .* (S + S') .* d);
    work = @() cholesky_residual(A, n / 8);
    ieee = work();
    fprintf('%d', ieee < 1e-5 && by_mode('split', work) < 4 * ieee);
  end
end
fprintf('\n');                                                         % expect: 111111
