function A = chol_flame_unb(A, variant)
  % A = chol_flame_unb(A, VARIANT)
  %
  % Unblocked Cholesky of a host array with FLAME@lab. The factor replaces the lower triangle.
  % chol of a scalar is its square root, or an error if it is not positive.

  check_arguments(A, 1, variant);
  [ATL, ATR, ...
   ABL, ABR] = FLA_Part_2x2(A, 0, 0, 'FLA_TL');

  while size(ATL, 1) < size(A, 1)
    [A00, a01, A02, ...
     a10t, alpha11, a12t, ...
     A20, a21, A22] = FLA_Repart_2x2_to_3x3(ATL, ATR, ABL, ABR, 1, 1, 'FLA_BR');

    switch variant
      case 1
        alpha11 = chol(real(alpha11));
        a21 = a21 / alpha11;
        A22 = A22 - tril(a21 * a21');
      case 2
        a10t = a10t / tril(A00)';
        alpha11 = alpha11 - a10t * a10t';
        alpha11 = chol(real(alpha11));
      case 3
        alpha11 = alpha11 - a10t * a10t';
        alpha11 = chol(real(alpha11));
        a21 = a21 - A20 * a10t';
        a21 = a21 / alpha11;
    end

    [ATL, ATR, ...
     ABL, ABR] = FLA_Cont_with_3x3_to_2x2(A00, a01, A02, ...
                                          a10t, alpha11, a12t, ...
                                          A20, a21, A22, 'FLA_TL');
  end
  A = ATL;
end
