% Partitions share their parent's storage, so they reach the BLAS with a leading dimension. Each
% result must be that of a compact copy, and the parent must not change.
for kind = 1:4
  F = sample_matrix(24, 24, kind, 1);
  M = F * F' + eye(24);
  original = M + 0;
  [~, a12, a21, A22] = FLA_Part_2x2(M, 1, 1, 'FLA_TL');
  [ATL, ATR, ABL, ABR] = FLA_Part_2x2(M, 10, 10, 'FLA_TL');
  [B, C] = deal(M(11:24, 1:10), M(11:24, 11:24));
  check_close('products', [ABR * ABL, ABL * ABL', ATR' * ATL'], [C * B, B * B', B * M(1:10, 1:10)]);
  check_close('strided vectors', [a12 * a21, a12 * a12', a12 * A22], ...
              [M(1, 2:24) * M(2:24, 1), norm(M(1, 2:24)) ^ 2, M(1, 2:24) * M(2:24, 2:24)]);
  check_close('real by complex', ABR * real(ABL), C * real(B));
  check_close('divisions', [ABR \ ABL, (ATR / ABR)'], [C \ B, C \ B]);
  check_close('factors', [chol(ABR), inv(ABR), lu(ABR)], [chol(C), inv(C), lu(C)]);
  check_close('norms', ...
              [norm(ABL), norm(ABL, 1), norm(ABL, Inf), norm(ABL, 'fro'), norm(a12, 1)], ...
              [norm(B), norm(B, 1), norm(B, Inf), norm(B, 'fro'), norm(M(1, 2:24), 1)]);
  check_close('parent', M, original, 0);
end
check_close()  % expect: 28 checks
