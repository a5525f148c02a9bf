% The built-in factorizations and their solves, in four types and with ragged edges.
rand('seed', 2);
n = 23;
for type = modes('type')
  type = type{1};
  S = definite(type, n);
  B = scattered(type, n, 6);

  % The other triangle is neither read nor changed.
  junk = triu(scattered(type, n, n), 1);
  A = FLAGOOC_Chol(stored(tril(S) + junk, 4, type));
  U = FLAGOOC_Chol('FLA_UPPER_TRIANGULAR', stored(triu(S) + junk', 5, type));
  right = [agrees(entries(A), chol(S)' + junk), agrees(entries(U), chol(S) + junk'), ...
           agrees(FLAGOOC_Chol_solve(A, B), S \ B), agrees(FLAGOOC_Chol_solve(U, B), S \ B), ...
           agrees(entries(FLAGOOC_Chol_solve(A, stored(B, 5, type))), S \ B), ...
           agrees(entries(FLAGOOC_Chol_solve(A, stored(B, 0, type))), S \ B)];

  % The same pivots as LAPACK's, so they come from whole columns.
  for shape = [n n; n 9; 9 n]'
    X = scattered(type, shape(1), shape(2));
    A = FLAGOOC_LU_piv(stored(X, 4, type));
    [L, U, order] = lu(X, 'vector');
    F = entries(A);
    k = min(shape);
    right(end + 1) = agrees(tril(F(:, 1:k), -1) + eye(shape(1), k), L) && agrees(triu(F(1:k, :)), U);
    found = 1:shape(1);
    pivots = FLAOOC_Obj_info(A).pivots;
    for i = 1:k
      found([i pivots(i)]) = found([pivots(i) i]);
    end
    right(end + 1) = isequal(found, order(:)');
  end

  X = S(randperm(n), :);
  A = FLAGOOC_LU_piv(stored(X, 6, type));
  right(end + 1:end + 3) = [agrees(FLAGOOC_LU_solve(A, B), X \ B), ...
                            agrees(entries(FLAGOOC_LU_solve(A, stored(B, 4, type))), X \ B), ...
                            agrees(entries(FLAGOOC_LU_solve(A, stored(B, 0, type))), X \ B)];
  fprintf('%s %s\n', type, sprintf('%d', right));
end
% expect: FLOAT 111111111111111
% expect: DOUBLE 111111111111111
% expect: COMPLEX 111111111111111
% expect: DOUBLE_COMPLEX 111111111111111

% A host B of another type gives a result in the precision of A.
S = definite('DOUBLE', 9);
A = FLAGOOC_Chol(stored(S, 4));
B = scattered('DOUBLE_COMPLEX', 9, 2);
disp(agrees(FLAGOOC_Chol_solve(A, B), S \ B))  % expect: 1
disp(agrees(FLAGOOC_Chol_solve(A, true(9, 1)), S \ ones(9, 1)))  % expect: 1
disp(agrees(FLAGOOC_Chol_solve(FLAGOOC_Chol(stored(S, 4, 'FLOAT')), B), single(S \ B)))  % expect: 1
disp(size(FLAGOOC_Chol_solve(A, zeros(9, 0))))  % expect:    9   0

% A diagonal block, an object, one tile, and no tile.
A = stored(S, 4);
[~, ~, ~, BR] = FLAOOC_Part_2x2(A, 1, 1, 'FLA_TL');
FLAGOOC_Chol(BR);
expected = S;
expected(5:9, 5:9) = chol(S(5:9, 5:9))' + triu(S(5:9, 5:9), 1);
disp(agrees(entries(A), expected))  % expect: 1
disp(FLAOOC_Obj_info(A).state)  % expect: plain
warning('off', 'glame:ooc:notFactored');
disp(agrees(FLAGOOC_Chol_solve(BR, B(5:9, :)), S(5:9, 5:9) \ B(5:9, :)))  % expect: 1
disp(agrees(tril(gather(FLAGOOC_Chol(stored(S, 0)))), chol(S)'))  % expect: 1
disp(agrees(FLAGOOC_LU_solve(FLAGOOC_LU_piv(stored(S, 100)), B), S \ B))  % expect: 1
disp(size(FLAGOOC_LU_solve(FLAGOOC_LU_piv(stored([], 3)), zeros(0, 2))))  % expect:    0   2
disp(size(FLAGOOC_Chol(stored([], 3))))  % expect:    0   0
