function A = chol_object_unb(A, variant)
  % chol_object_unb(A, VARIANT)
  %
  % Unblocked Cholesky of an object, in its lower triangle. No step waits for the device. The row
  % a10t goes to Level 3 calls because those of Level 2 cannot conjugate it.

  check_arguments(A, 1, variant);
  lower = 'FLAG_LOWER_TRIANGULAR';
  plain = 'FLAG_NO_TRANSPOSE';
  adjoint = 'FLAG_CONJ_TRANSPOSE';

  [ATL, ATR, ...
   ABL, ABR] = FLAG_Part_2x2(A, 0, 0, 'FLAG_TL');

  while FLAG_Obj_length(ATL) < FLAG_Obj_length(A)
    [A00, a01, A02, ...
     a10t, alpha11, a12t, ...
     A20, a21, A22] = FLAG_Repart_2x2_to_3x3(ATL, ATR, ABL, ABR, 1, 1, 'FLAG_BR');

    switch variant
      case 1
        FLAG_Sqrt(alpha11);
        FLAG_Inv_scal(alpha11, a21);
        FLAG_Her(lower, -1, a21, A22);
      case 2
        FLAG_Trsm('FLAG_RIGHT', lower, adjoint, 'FLAG_NONUNIT_DIAG', 1, A00, a10t);
        FLAG_Herk(lower, plain, -1, a10t, 1, alpha11);
        FLAG_Sqrt(alpha11);
      case 3
        FLAG_Herk(lower, plain, -1, a10t, 1, alpha11);
        FLAG_Sqrt(alpha11);
        FLAG_Gemm(plain, adjoint, -1, A20, a10t, 1, a21);
        FLAG_Inv_scal(alpha11, a21);
    end

    [ATL, ATR, ...
     ABL, ABR] = FLAG_Cont_with_3x3_to_2x2(A00, a01, A02, ...
                                           a10t, alpha11, a12t, ...
                                           A20, a21, A22, 'FLAG_TL');
  end
end
