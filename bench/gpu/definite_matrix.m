function A = definite_matrix(n, type)
  % A matrix like the C peers', of class 'type', whose lower triangle is positive definite.
  % It is filled a column at a time, so that making it leaves no mark on the peak memory.
  A = zeros(n, n, type);
  for j = 1:n
    A(:, j) = 2 * rand(n, 1, type) - 1;
    A(j, j) = 2 * sqrt(n) + 2;
  end
end
