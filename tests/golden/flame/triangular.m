function [T, stored] = triangular(type, n, uplo, diagonal)
  % A triangular matrix, and its stored form, with NaN in every entry that must not be read.
  T = triangle(uplo, sample(type, n, n, 1), 0);
  stored = triangle(uplo, T, NaN);
  if strcmp(diagonal, 'FLAG_UNIT_DIAG')
    T(1:n + 1:end) = 1;
    stored(1:n + 1:end) = NaN;
  end
end
