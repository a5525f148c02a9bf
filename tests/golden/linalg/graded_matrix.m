function A = graded_matrix(m, n, kind, values)
  % An m by n matrix of the given KIND, as for sample_matrix, with these singular values.
  [U, ~] = qr(sample_matrix(m, numel(values), kind, 1), 0);
  [V, ~] = qr(sample_matrix(n, numel(values), kind, 2), 0);
  A = (U .* values(:)') * V';
end
