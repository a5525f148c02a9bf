function A = chol_recursive(A, nb, variant)
  % chol_recursive(A, NB, VARIANT)
  %
  % Recursive Cholesky of an object: the blocked algorithm on two halves, each of whose diagonal
  % blocks is factored in the same way, down to order NB.

  check_arguments(A, nb, variant);
  n = FLAG_Obj_length(A);
  if n <= nb
    FLAG_Chol(A);
  else
    chol_object_blk(A, ceil(n / 2), variant, @(A11) chol_recursive(A11, nb, variant));
  end
end
