function F = factor_from_host(A, nb)
  % The report's whole round trip, in single precision: a new object, up, Figure 4, and down.
  n = size(A, 1);
  object = FLAG_Obj_create('FLAG_FLOAT', n, n);
  FLAG_Axpy_matrix_to_object(1, A, object, 1, 1);
  chol_object_blk(object, nb, 1);
  F = FLAG_object_to_matrix(n, n, object, 1, 1);
end
