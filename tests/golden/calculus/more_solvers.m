% Equations, integrals and constrained least squares.
show = @(x) printf('%s\n', sprintf(' %.4f', x + 0));
show(quadv(@(x) [sin(x), x], 0, 1))
show(quadl(@(x, p) x .^ p, 0, 2, [], [], 3))
show(dblquad(@(x, y) x .^ 2 .* y, 0, 1, 0, 3))
show(integral2(@(x, y) x + y, 0, 1, 0, @(x) x))
[x, ~, info] = fsolve(@(x) [x(1)^2 + x(2)^2 - 4; x(1) - exp(x(2))], [1; 1]);
show([x; info])
show(fsolve(@(x) atan(x - 1), 5))
A = toeplitz([4 -1 0 0 0 0], [4 -2 0.5 0 0 0]);
b = (1:6)';
[x, flag, relres, iter, resvec] = bicgstab(A, b, 1e-3);
show([x; flag; iter; resvec])
[x, flag, ~, iter] = bicgstab(@(v) A * v, b, 1e-8, 10, A);
show([x; flag; iter])
[~, flag] = bicgstab(A, b, 1e-12, 1);
show(flag)
[x, squared] = lsqnonneg([1 2 1; 3 4 0; 1 0 5; 2 2 2], [1; 2; -1; 3]);
show([x; squared])
[y, h] = mgorth([1; 2; 2], [1; 0; 0]);
show([y; h(:)])
show(sort(polyeig([2 0; 0 12], [3 1; 0 7], eye(2))))
[V, z] = polyeig([2 0; 0 12], [3 1; 0 7], eye(2));
disp(norm([2 0; 0 12] * V + [3 1; 0 7] * V * diag(z) + V * diag(z .^ 2)) < 1e-10)
disp((commutation_matrix(2, 3) * vec([1 2 3; 4 5 6]))')
