function A = op(trans, A)
  switch trans
    case 'FLAG_TRANSPOSE'
      A = A.';
    case 'FLAG_CONJ_TRANSPOSE'
      A = A';
  end
end
