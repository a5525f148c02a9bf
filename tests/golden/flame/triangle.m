function A = triangle(uplo, A, other)
  % A in the triangle 'uplo', and 'other', a scalar or a matrix, in the rest.
  if strcmp(uplo, 'FLAG_LOWER_TRIANGULAR')
    rest = triu(true(size(A)), 1);
  else
    rest = tril(true(size(A)), -1);
  end
  if ~isscalar(other)
    other = other(rest);
  end
  A(rest) = other;
end
