function A = chol_flame_blk(A, nb, variant)
  % A = chol_flame_blk(A, NB, VARIANT)
  %
  % Blocked Cholesky of a host array with FLAME@lab, on the CPU, in blocks of order NB. The factor
  % replaces the lower triangle.

  check_arguments(A, nb, variant);
  [ATL, ATR, ...
   ABL, ABR] = FLA_Part_2x2(A, 0, 0, 'FLA_TL');

  while size(ATL, 1) < size(A, 1)
    b = min(size(ABR, 1), nb);
    [A00, A01, A02, ...
     A10, A11, A12, ...
     A20, A21, A22] = FLA_Repart_2x2_to_3x3(ATL, ATR, ABL, ABR, b, b, 'FLA_BR');

    switch variant
      case 1
        A11 = FLA_Cholesky_unb(A11);
        A21 = A21 / tril(A11)';
        A22 = A22 - tril(A21 * A21');
      case 2
        A10 = A10 / tril(A00)';
        A11 = A11 - tril(A10 * A10');
        A11 = FLA_Cholesky_unb(A11);
      case 3
        A11 = A11 - tril(A10 * A10');
        A11 = FLA_Cholesky_unb(A11);
        A21 = A21 - A20 * A10';
        A21 = A21 / tril(A11)';
    end

    [ATL, ATR, ...
     ABL, ABR] = FLA_Cont_with_3x3_to_2x2(A00, A01, A02, ...
                                          A10, A11, A12, ...
                                          A20, A21, A22, 'FLA_TL');
  end
  A = ATL;
end
