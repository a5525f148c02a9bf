function p = lu_object_blk(A, nb)
  % p = lu_object_blk(A, NB)
  %
  % Blocked LU with partial pivoting of an object of any shape, in place, in panels of NB columns.
  % A and p end as FLAG_LU_piv leaves them.

  check_block_size(nb);
  plain = 'FLAG_NO_TRANSPOSE';
  p = FLAG_Obj_create('FLAG_DOUBLE', min(size(A)), 1);

  [ATL, ATR, ...
   ABL, ABR] = FLAG_Part_2x2(A, 0, 0, 'FLAG_TL');
  [pT, pB] = FLAG_Part_2x1(p, 0, 'FLAG_TOP');

  while FLAG_Obj_length(pB) > 0
    b = min(FLAG_Obj_length(pB), nb);
    [A00, A01, A02, ...
     A10, A11, A12, ...
     A20, A21, A22] = FLAG_Repart_2x2_to_3x3(ATL, ATR, ABL, ABR, b, b, 'FLAG_BR');
    [p0, p1, p2] = FLAG_Repart_2x1_to_3x1(pT, pB, b, 'FLAG_BOTTOM');
    [AB1, AB2] = FLAG_Part_1x2(ABR, b, 'FLAG_LEFT');

    FLAG_Copy(FLAG_LU_piv(AB1), p1);
    FLAG_Apply_pivots('FLAG_LEFT', plain, p1, ABL);
    FLAG_Apply_pivots('FLAG_LEFT', plain, p1, AB2);
    FLAG_Trsm('FLAG_LEFT', 'FLAG_LOWER_TRIANGULAR', plain, 'FLAG_UNIT_DIAG', 1, A11, A12);
    FLAG_Gemm(plain, plain, -1, A21, A12, 1, A22);

    [ATL, ATR, ...
     ABL, ABR] = FLAG_Cont_with_3x3_to_2x2(A00, A01, A02, ...
                                           A10, A11, A12, ...
                                           A20, A21, A22, 'FLAG_TL');
    [pT, pB] = FLAG_Cont_with_3x1_to_2x1(p0, p1, p2, 'FLAG_TOP');
  end
end
