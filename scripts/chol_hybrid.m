function A = chol_hybrid(A, nb, variant)
  % chol_hybrid(A, NB, VARIANT)
  %
  % Blocked Cholesky of an object in which the CPU factors the diagonal blocks, which are small
  % and have little parallel work, and the device does the rest.

  chol_object_blk(A, nb, variant, @factor_on_host);
end

function factor_on_host(A11)
  L11 = FLA_Cholesky_unb(gather(A11));
  FLAG_Obj_set(A11, 0);
  FLAG_Axpy_matrix_to_object(1, L11, A11, 1, 1);
end
