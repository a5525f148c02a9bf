% Textbook algorithms: Householder QR, Chebyshev collocation and a multigrid cycle.
global LEVELS

function [v, beta] = house(x)
  v = x;
  v(1) = v(1) + sign(x(1)) * norm(x);
  v = v / v(1);
  beta = 2 / (v' * v);
end

function u = vcycle(u, f, sweeps)
  global LEVELS
  if nargin < 3, sweeps = 2; end
  n = size(u, 1) - 1; h = 1 / n; I = 2:n;
  LEVELS(end + 1) = n;
  for sweep = 1:sweeps, for j = I, for i = I
    u(i,j) = (u(i-1,j) + u(i+1,j) + u(i,j-1) + u(i,j+1) + h^2 * f(i,j)) / 4;
  end, end, end
  if n == 2, return, end
  r = zeros(n + 1);
  r(I, I) = f(I, I) + 4 * del2(u, h)(I, I);
  r = conv2(r, [1 2 1]' * [1 2 1] / 16, 'same');
  u = u + interp2(vcycle(zeros(n / 2 + 1), r(1:2:end, 1:2:end)), 1);
end

A = magic(5); A(:, end) = []; [m, n] = size(A);
for j = 1:n
  [v, b] = house(A(j:m, j));
  A(j:m, j:n) = A(j:m, j:n) - b * v * (v' * A(j:m, j:n));
  A(j+1:m, j) = v(2:end);
end
A

N = 8; x = cos(pi * (0:N) / N)'; c = [2; ones(N-1, 1); 2] .* (-1) .^ (0:N)';
D = (c * (1 ./ c)') ./ (x - x' + eye(N + 1)); D = D - diag(sum(D'));
D2 = D^2; D2 = D2(2:N, 2:N);
u = [0; D2 \ exp(4 * x(2:N)); 0];
xx = -1:.01:1;
exact = (exp(4 * xx) - sinh(4) * xx - cosh(4)) / 16;
disp(['max err = ' num2str(norm(polyval(polyfit(x, u, N), xx) - exact, inf), 3)])
fprintf('%d: %8.4f\n', [1:3; sort(-eig(D2))(1:3)' * 4 / pi^2])

u = zeros(9);
for k = 1:3
  u = vcycle(u, ones(9));
  fprintf(1, 'cycle %i, u = %g\n', k, u(5, 5));
end
LEVELS
