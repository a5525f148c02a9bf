% Seconds for an unblocked FLAME@lab Cholesky of order 48, written as a course would.
1;

function A = cholesky(A)
  [ATL, ATR, ABL, ABR] = FLA_Part_2x2(A, 0, 0, 'FLA_TL');
  while size(ATL, 1) < size(A, 1)
    [A00, a01, A02, a10t, alpha11, a12t, A20, a21, A22] = ...
        FLA_Repart_2x2_to_3x3(ATL, ATR, ABL, ABR, 1, 1, 'FLA_BR');
    alpha11 = sqrt(alpha11);
    a21 = a21 / alpha11;
    A22 = A22 - tril(a21 * a21');
    [ATL, ATR, ABL, ABR] = ...
        FLA_Cont_with_3x3_to_2x2(A00, a01, A02, a10t, alpha11, a12t, A20, a21, A22, 'FLA_TL');
  end
  A = [ATL, ATR; ABL, ABR];
end

time_cholesky(@cholesky, 48, 9, 0.1);
