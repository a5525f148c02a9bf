function A = sample(type, m, n, seed)
  % An m by n matrix of small whole numbers, none of them 0, in a datatype such as 'FLOAT'.
  k = reshape(1:m * n, m, n) + 7 * seed;
  A = (mod(k .* k, 5) + 1) .* (1 - 2 * (mod(k, 3) == 0));
  if any(strcmp(type, {'COMPLEX', 'DOUBLE_COMPLEX'}))
    A = A + 1i * (mod(3 * k, 4) - 1.5) * 2;
  end
  if any(strcmp(type, {'FLOAT', 'COMPLEX'}))
    A = single(A);
  end
end
