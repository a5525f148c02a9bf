function X = scattered(type, m, n)
  % Random entries between -1 and 1, in a datatype such as 'FLOAT'.
  X = 2 * rand(m, n) - 1;
  if any(strcmp(type, {'COMPLEX', 'DOUBLE_COMPLEX'}))
    X = X + 1i * (2 * rand(m, n) - 1);
  end
  if any(strcmp(type, {'FLOAT', 'COMPLEX'}))
    X = single(X);
  end
end
