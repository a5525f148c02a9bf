% Seconds for the algorithm in Figure 3 of the GLAME@lab report, at order 4096 in blocks of 128.
% Like that figure, it inverts the diagonal block rather than solving with it.
1;

function A = cholesky(A, nb)
  [ATL, ATR, ABL, ABR] = FLA_Part_2x2(A, 0, 0, 'FLA_TL');
  while size(ATL, 1) < size(A, 1)
    b = min(size(ABR, 1), nb);
    [A00, A01, A02, A10, A11, A12, A20, A21, A22] = ...
        FLA_Repart_2x2_to_3x3(ATL, ATR, ABL, ABR, b, b, 'FLA_BR');
    A11 = FLA_Cholesky_unb(A11);
    A21 = A21 * inv(tril(A11))';
    A22 = A22 - tril(A21 * A21');
    [ATL, ATR, ABL, ABR] = ...
        FLA_Cont_with_3x3_to_2x2(A00, A01, A02, A10, A11, A12, A20, A21, A22, 'FLA_TL');
  end
  A = [ATL, ATR; ABL, ABR];
end

time_cholesky(@(A) cholesky(A, 128), 4096, 3, 0);
