% What a file remembers of its factorization, and what follows a failed one.
rand('seed', 3);
function show_state(A)
  info = FLAOOC_Obj_info(A);
  fprintf('%s, %s, %d\n', info.state, info.method, info.columns_done);
end

function id = solve_warning(A)
  lastwarn('');
  evalc('FLAGOOC_Chol_solve(A, ones(rows(A), 1));');
  [~, id] = lastwarn();
end

S = definite('DOUBLE', 16);
A = stored(S, 2);
show_state(A)  % expect: plain, none, 0
fprintf('[%s]\n', solve_warning(A))  % expect: [glame:ooc:notFactored]
fails('FLAGOOC_LU_solve(A, ones(16, 1))', 'it has not been factored')  % expect: FLAGOOC_LU_solve glame:device:option
F = entries(FLAGOOC_Chol(A));
file = FLAOOC_Obj_info(A).file;
FLAOOC_Obj_close(A);
A = FLAOOC_Obj_open(file);
show_state(A)  % expect: factored, lower Cholesky, 16
disp(isequal(entries(FLAGOOC_Chol(A)), F))  % expect: 1
disp(FLAOOC_Obj_info(A).bytes_written)  % expect: 0
fails('FLAGOOC_LU_piv(A)', 'it holds a lower Cholesky factor')  % expect: FLAGOOC_LU_piv glame:device:option
fails('FLAGOOC_Chol(''FLA_UPPER_TRIANGULAR'', A)', 'it holds a lower')  % expect: FLAGOOC_Chol glame:device:option
fails('FLAGOOC_Chol_solve(A, A)', 'would overwrite')  % expect: FLAGOOC_Chol_solve glame:device:option
fails('FLAGOOC_Chol_solve(A, ones(3))', 'A is 16x16, B is 3x3')  % expect: FLAGOOC_Chol_solve glame:device:size
fprintf('[%s]\n', solve_warning(A))  % expect: []
FLAOOC_Axpy_matrix_to_object(1, 1, A, 16, 16);
show_state(A)  % expect: plain, none, 0
fprintf('[%s]\n', solve_warning(A))  % expect: [glame:ooc:notFactored]

F = entries(FLAGOOC_LU_piv(A));
disp(isequal(entries(FLAGOOC_LU_piv(A)), F))  % expect: 1
show_state(A)  % expect: factored, LU, 16
fails('FLAGOOC_Chol_solve(A, ones(16, 1))', 'it holds LU factors')  % expect: FLAGOOC_Chol_solve glame:device:option
FLAGOOC_GPU_to_OOC(stored(S, 0), A);
show_state(A)  % expect: plain, none, 0

% A failure leaves the finished panels, and the rest as it was.
S(11, 11) = -1;
A = stored(S, 2);
fails('FLAGOOC_Chol(A)', 'leading minor of order 11')  % expect: FLAGOOC_Chol glame:device:notPositiveDefinite
disp(FLAOOC_Obj_info(A).state)  % expect: partly factored
F = entries(A);
k = FLAOOC_Obj_info(A).columns_done;
disp(k >= 8 && isequal(F(:, k + 1:end), S(:, k + 1:end)))  % expect: 1
disp(agrees(tril(F(1:k, 1:k)), chol(S(1:k, 1:k))'))  % expect: 1
fails('FLAGOOC_Chol_solve(A, ones(16, 1))', 'is partly factored')  % expect: FLAGOOC_Chol_solve glame:device:option

% Nothing computed from a failed task reaches a file, and what came before it does.
A = stored(-ones(2), 2);
B = stored(ones(2), 2);
try
  FLAGOOC_GPU_to_OOC(stored(5 * ones(2), 0), B);
  FLAGOOC_GPU_to_OOC(FLAG_Chol(FLAGOOC_OOC_to_GPU(A)), A);
catch err
  disp(err.identifier)  % expect: glame:device:notPositiveDefinite
end
disp(mat2str([entries(A), entries(B)]))  % expect: [-1 -1 5 5;-1 -1 5 5]

A = FLAGOOC_LU_piv(stored([1 2 3; 2 4 7; 4 8 1], 2));
fails('FLAGOOC_LU_solve(A, ones(3, 1))', 'singular: pivot 2 is zero')  % expect: FLAGOOC_LU_solve glame:device:domain
[AT, ~] = FLAOOC_Part_2x1(A, 1, 'FLA_TOP');
fails('FLAGOOC_LU_piv(AT)', 'not a part of it')  % expect: FLAGOOC_LU_piv glame:ooc:part
fails('FLAGOOC_Chol(AT)', 'A is 2x3')  % expect: FLAGOOC_Chol glame:device:size
