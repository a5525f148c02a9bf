% Inverses, determinants, norms and their relatives on small cases. The expected output is Octave's.
warning('off', 'all');
A = [1 2; 3 4];
W = [1 2 3; 4 5 7];
M = [16 2 3 13; 5 11 10 8; 9 7 6 12; 4 14 15 1];
show(inv(A), inv([2 1; 0 4]), inv([2 1; 1 2]), inv(single(4)), inv([]), inverse(2i))
disp(mat2str([inv([1 2; 2 4]), inv([1 2; 0 0]), [inv(0); inv(Inf)]]))
[~, r] = inv(A);
show(r, rcond(A), rcond([1 2; 0 3]), rcond([1 2; 2 4]), rcond([]))
show(det(A), det([]), det([2 1; 1 2]), det([0 1i; 1 0]), det(single(A)), det([1 2; 2 4]))
show(det([1e200 1 0; 0 1e200 0; 0 0 1e-300]), trace(A), trace([]), trace(A * 1i))
show(norm([3 4]), norm([3 4], 1), norm([3 -4], Inf), norm([3 4], -Inf), norm([3 0 4], 0), ...
    norm([3 4i], 3))
show(norm(W), norm(W, 1), norm(W, Inf), norm(W, 'fro'), norm(W, 'inf'), norm(A, 3), norm([]))
show(norm(W, 'rows'), norm(W, 1, 'columns'), norm(zeros(0, 3), 'columns'), norm(single([3 4])))
show(norm([3e300 4e300]), norm([3e-310 4e-310]) * 1e300 * 1e10, norm(single([3e30 4e30])), ...
    norm([3e300 4e300], 7))
disp(mat2str([norm([1 NaN]), norm([NaN 1], Inf), norm([1 Inf]), norm([1 NaN; 3 4])]))
show(vecnorm(W), vecnorm(W, 1, 2), vecnorm(cat(3, A, A), Inf, 3), normest(M), normest1(A))
show(cond(A), cond(A, 1), cond(A, 'fro'), cond(W), cond([1 0; 0 0]), cond([]), condest(A), ...
    condeig(A))
show(rank(M), rank(A, 1), rank([]), pinv(W), pinv(A, 1), pinv(0))
ending_positive = @(v) v * sign(v(end));  % a basis vector's sign depends on the BLAS kernel
show(ending_positive(null([1 1; 1 1])), null(A), null(zeros(0, 2)), ...
     ending_positive(orth([1 1; 1 1])), subspace([1; 0], [1; 1]))
[R, bound] = rref(M);
show(R, bound, rref([0 0; 0 2]))
[x, r] = linsolve(A, [1; 2]);
show(x, r, linsolve(triu(A), [1; 2], struct('UT', true, 'TRANSA', true)))
[x, stdx, mse, S] = lscov(W', [1; 2; 4], [1; 2; 3]);
show(x, stdx, mse, S, lscov(W', [1; 2; 4]))
[below, above] = bandwidth(tril(M, 1));
show(below, above, bandwidth(W, 'upper'), isbanded(W, 1, 2), isbanded(W, 0, 2))
show([isdiag(A), isdiag([1 0 0; 0 2 0]), isdiag('a'), istril(tril(W)), istriu(W), istriu({})])
show([issymmetric(A), issymmetric([1 1i; 1i 1]), issymmetric([0 1; -1 0], 'skew'), ...
    issymmetric(A, 0.5)])
show([ishermitian([1 1i; 1i 1]), ishermitian([1 1i; -1i 1]), isdefinite([2 1; 1 2]), isdefinite(A)])
