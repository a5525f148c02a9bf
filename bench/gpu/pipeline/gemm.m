% gemm.m ORDER [SHARE]: times a host-to-host GLAS_Gemm in single precision, and checks it.
% With SHARE, it also times the product with that part of it on the CPU.
1;

% The best of three calls, as in the peer.
function seconds = time_product(A, B)
  N = 'GLA_NO_TRANSPOSE';
  C = zeros(size(A), 'single');
  seconds = zeros(1, 3);
  for k = 1:3
    start = tic;
    GLAS_Gemm(N, N, 1, A, B, 0, C);
    seconds(k) = toc(start);
  end
  seconds = min(seconds);
  x = 2 * rand(rows(A), 1, 'single') - 1;
  expected = A * (B * x);
  assert(norm(C * x - expected, Inf) < 1e-4 * norm(expected, Inf), 'the product is wrong');
end

words = argv();
n = str2double(words{1});
A = random_matrix(n);
B = random_matrix(n);
fprintf('seconds %.6f\n', time_product(A, B));
if numel(words) > 1
  GLAS_Hybrid(str2double(words{2}));
  fprintf('hybrid_seconds %.6f\n', time_product(A, B));
end
