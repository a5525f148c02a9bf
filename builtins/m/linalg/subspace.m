function angle = subspace(A, B)
  % ANGLE = subspace(A, B)
  %
  % The largest principal angle between the column spaces of A and B, in radians.
  if nargin < 2
    print_usage();
  end
  if rows(A) ~= rows(B)
    error('Octave:nonconformant-args', 'subspace: A and B must have the same number of rows');
  end
  A = orth(A);
  B = orth(B);
  if columns(A) < columns(B)
    [A, B] = deal(B, A);
  end
  overlap = A' * B;
  % The sine resolves small angles and the cosine large ones.
  angle = atan2(norm(B - A * overlap), min([svd(overlap); 1]));
end
