function check_arguments(A, nb, variant)
  % Raises unless the arguments suit a Cholesky loop.
  if size(A, 1) ~= size(A, 2)
    error('glame:scripts:square', 'the matrix must be square');
  end
  check_block_size(nb);
  if ~(isscalar(variant) && any(variant == 1:3))
    error('glame:scripts:variant', 'the variant must be 1, 2 or 3');
  end
end
