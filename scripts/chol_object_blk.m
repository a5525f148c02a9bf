function A = chol_object_blk(A, nb, variant, factor_block)
  % chol_object_blk(A, NB, VARIANT)
  % chol_object_blk(A, NB, VARIANT, FACTOR_BLOCK)
  %
  % Blocked Cholesky of an object, in its lower triangle, in blocks of order NB. FACTOR_BLOCK is
  % the function that factors a diagonal block in place, by default FLAG_Chol.

  check_arguments(A, nb, variant);
  if nargin < 4
    factor_block = @FLAG_Chol;
  end
  lower = 'FLAG_LOWER_TRIANGULAR';
  plain = 'FLAG_NO_TRANSPOSE';
  adjoint = 'FLAG_CONJ_TRANSPOSE';

  [ATL, ATR, ...
   ABL, ABR] = FLAG_Part_2x2(A, 0, 0, 'FLAG_TL');

  while FLAG_Obj_length(ATL) < FLAG_Obj_length(A)
    b = min(FLAG_Obj_length(ABR), nb);
    [A00, A01, A02, ...
     A10, A11, A12, ...
     A20, A21, A22] = FLAG_Repart_2x2_to_3x3(ATL, ATR, ABL, ABR, b, b, 'FLAG_BR');

    switch variant
      case 1
        factor_block(A11);
        FLAG_Trsm('FLAG_RIGHT', lower, adjoint, 'FLAG_NONUNIT_DIAG', 1, A11, A21);
        FLAG_Herk(lower, plain, -1, A21, 1, A22);
      case 2
        FLAG_Trsm('FLAG_RIGHT', lower, adjoint, 'FLAG_NONUNIT_DIAG', 1, A00, A10);
        FLAG_Herk(lower, plain, -1, A10, 1, A11);
        factor_block(A11);
      case 3
        FLAG_Herk(lower, plain, -1, A10, 1, A11);
        factor_block(A11);
        FLAG_Gemm(plain, adjoint, -1, A20, A10, 1, A21);
        FLAG_Trsm('FLAG_RIGHT', lower, adjoint, 'FLAG_NONUNIT_DIAG', 1, A11, A21);
    end

    [ATL, ATR, ...
     ABL, ABR] = FLAG_Cont_with_3x3_to_2x2(A00, A01, A02, ...
                                           A10, A11, A12, ...
                                           A20, A21, A22, 'FLAG_TL');
  end
end
