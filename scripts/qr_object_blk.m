function t = qr_object_blk(A, nb)
  % t = qr_object_blk(A, NB)
  %
  % Blocked Householder QR of an object of any shape, in place, in panels of NB columns. A and t end
  % as FLAG_QR leaves them.

  check_block_size(nb);
  t = FLAG_Obj_create(FLAG_Obj_datatype(A), min(size(A)), 1);

  [ATL, ATR, ...
   ABL, ABR] = FLAG_Part_2x2(A, 0, 0, 'FLAG_TL');
  [tT, tB] = FLAG_Part_2x1(t, 0, 'FLAG_TOP');

  while FLAG_Obj_length(tB) > 0
    b = min(FLAG_Obj_length(tB), nb);
    [A00, A01, A02, ...
     A10, A11, A12, ...
     A20, A21, A22] = FLAG_Repart_2x2_to_3x3(ATL, ATR, ABL, ABR, b, b, 'FLAG_BR');
    [t0, t1, t2] = FLAG_Repart_2x1_to_3x1(tT, tB, b, 'FLAG_BOTTOM');
    [AB1, AB2] = FLAG_Part_1x2(ABR, b, 'FLAG_LEFT');

    FLAG_Copy(FLAG_QR(AB1), t1);
    FLAG_Apply_Q('FLAG_LEFT', 'FLAG_CONJ_TRANSPOSE', AB1, t1, AB2);

    [ATL, ATR, ...
     ABL, ABR] = FLAG_Cont_with_3x3_to_2x2(A00, A01, A02, ...
                                           A10, A11, A12, ...
                                           A20, A21, A22, 'FLAG_TL');
    [tT, tB] = FLAG_Cont_with_3x1_to_2x1(t0, t1, t2, 'FLAG_TOP');
  end
end
