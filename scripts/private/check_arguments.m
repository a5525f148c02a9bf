function check_arguments(A, nb, variant)
  % Raises unless the arguments suit a Cholesky loop: with NB 0, one would never end.
  if size(A, 1) ~= size(A, 2)
    error('glame:scripts:square', 'the matrix must be square');
  end
  if ~(isnumeric(nb) && isscalar(nb) && nb >= 1 && nb == fix(nb))
    error('glame:scripts:blockSize', 'the block size must be a positive whole number');
  end
  if ~(isscalar(variant) && any(variant == 1:3))
    error('glame:scripts:variant', 'the variant must be 1, 2 or 3');
  end
end
