function A = chol_simple_blk(A, nb, variant)
  % A = chol_simple_blk(A, NB, VARIANT)
  %
  % Blocked Cholesky of a host array with the simple interface, in blocks of order NB. The factor
  % replaces the lower triangle. Each GLAS_ call updates the variable that is its last argument.

  check_arguments(A, nb, variant);
  lower = 'GLA_LOWER_TRIANGULAR';
  plain = 'GLA_NO_TRANSPOSE';
  adjoint = 'GLA_CONJ_TRANSPOSE';

  [ATL, ATR, ...
   ABL, ABR] = FLA_Part_2x2(A, 0, 0, 'FLA_TL');

  while size(ATL, 1) < size(A, 1)
    b = min(size(ABR, 1), nb);
    [A00, A01, A02, ...
     A10, A11, A12, ...
     A20, A21, A22] = FLA_Repart_2x2_to_3x3(ATL, ATR, ABL, ABR, b, b, 'FLA_BR');

    switch variant
      case 1
        GLAS_Chol(A11);
        GLAS_Trsm('GLA_RIGHT', lower, adjoint, 'GLA_NONUNIT_DIAG', 1, A11, A21);
        GLAS_Herk(lower, plain, -1, A21, 1, A22);
      case 2
        GLAS_Trsm('GLA_RIGHT', lower, adjoint, 'GLA_NONUNIT_DIAG', 1, A00, A10);
        GLAS_Herk(lower, plain, -1, A10, 1, A11);
        GLAS_Chol(A11);
      case 3
        GLAS_Herk(lower, plain, -1, A10, 1, A11);
        GLAS_Chol(A11);
        GLAS_Gemm(plain, adjoint, -1, A20, A10, 1, A21);
        GLAS_Trsm('GLA_RIGHT', lower, adjoint, 'GLA_NONUNIT_DIAG', 1, A11, A21);
    end

    [ATL, ATR, ...
     ABL, ABR] = FLA_Cont_with_3x3_to_2x2(A00, A01, A02, ...
                                          A10, A11, A12, ...
                                          A20, A21, A22, 'FLA_TL');
  end
  A = ATL;
end
