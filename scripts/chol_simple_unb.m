function A = chol_simple_unb(A, variant)
  % A = chol_simple_unb(A, VARIANT)
  %
  % Unblocked Cholesky of a host array with the simple interface. The factor replaces the lower
  % triangle. Every update is a round trip to the device, so this is only for small matrices.

  check_arguments(A, 1, variant);
  lower = 'GLA_LOWER_TRIANGULAR';
  plain = 'GLA_NO_TRANSPOSE';
  adjoint = 'GLA_CONJ_TRANSPOSE';

  [ATL, ATR, ...
   ABL, ABR] = FLA_Part_2x2(A, 0, 0, 'FLA_TL');

  while size(ATL, 1) < size(A, 1)
    [A00, a01, A02, ...
     a10t, alpha11, a12t, ...
     A20, a21, A22] = FLA_Repart_2x2_to_3x3(ATL, ATR, ABL, ABR, 1, 1, 'FLA_BR');

    switch variant
      case 1
        GLAS_Sqrt(alpha11);
        GLAS_Inv_scal(alpha11, a21);
        GLAS_Her(lower, -1, a21, A22);
      case 2
        GLAS_Trsm('GLA_RIGHT', lower, adjoint, 'GLA_NONUNIT_DIAG', 1, A00, a10t);
        GLAS_Herk(lower, plain, -1, a10t, 1, alpha11);
        GLAS_Sqrt(alpha11);
      case 3
        GLAS_Herk(lower, plain, -1, a10t, 1, alpha11);
        GLAS_Sqrt(alpha11);
        GLAS_Gemm(plain, adjoint, -1, A20, a10t, 1, a21);
        GLAS_Inv_scal(alpha11, a21);
    end

    [ATL, ATR, ...
     ABL, ABR] = FLA_Cont_with_3x3_to_2x2(A00, a01, A02, ...
                                          a10t, alpha11, a12t, ...
                                          A20, a21, A22, 'FLA_TL');
  end
  A = ATL;
end
