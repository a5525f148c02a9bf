function check_factor(A, F)
  % Prints |A*x - L*L'*x| / |A*x| for a random x, from the lower triangles of A and of its factor
  % F. Raises unless that meets the same bound as the C peers do.
  n = size(A, 1);
  x = 2 * rand(n, 1) - 1;
  wanted = zeros(n, 1);
  got = zeros(n, 1);
  for j = 1:n
    a = double(A(j:n, j));
    wanted(j:n) = wanted(j:n) + a * x(j);
    wanted(j) = wanted(j) + a' * x(j:n) - a(1) * x(j);
    l = double(F(j:n, j));
    got(j:n) = got(j:n) + l * (l' * x(j:n));
  end
  residual = norm(got - wanted) / norm(wanted);
  bound = 1e-13;
  if isa(F, 'single')
    bound = 1e-5;
  end
  if ~(residual <= bound)
    error('the factor is wrong: residual %g', residual);
  end
  fprintf('residual %.3g\n', residual);
end
