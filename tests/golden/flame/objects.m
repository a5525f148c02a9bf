FLAG_Init();
GLA_Init();

for type = {'FLAG_FLOAT', 'GLA_DOUBLE', 'FLA_REAL', 'FLAG_COMPLEX', 'DOUBLE_COMPLEX'}
  A = FLAG_Obj_create(type{1}, 2, 3);
  X = gather(A);
  fprintf('%s %s %s %d\n', FLAG_Obj_datatype(A), GLA_Obj_datatype(A), class(X), ...
          isequal(X, zeros(2, 3)));
end
% expect: FLAG_FLOAT GLA_FLOAT single 1
% expect: FLAG_DOUBLE GLA_DOUBLE double 1
% expect: FLAG_DOUBLE GLA_DOUBLE double 1
% expect: FLAG_COMPLEX GLA_COMPLEX single 1
% expect: FLAG_DOUBLE_COMPLEX GLA_DOUBLE_COMPLEX double 1

disp(mat2str([FLAG_Obj_length(A), FLAG_Obj_width(A), size(A), numel(A)]))  % expect: [2 3 2 3 6]
disp(mat2str([GLA_Obj_length(A, 1), GLA_Obj_width(A, 1), size(A, 2)]))     % expect: [2 3 3]
disp(class(A))                                                             % expect: FLAG_Obj
disp(mat2str(size(gather(GLA_Obj_create('GLA_FLOAT', 0, 4)))))             % expect: [0 4]

% An array is copied in its own precision; other classes become double.
for X = {single([1 2]), [1 2i], single(1i), int8([1 2]), true, 1:3}
  A = FLAG_Obj_create(X{1});
  fprintf('%s %d\n', FLAG_Obj_datatype(A), isequal(gather(A), X{1}));
end
% expect: FLAG_FLOAT 1
% expect: FLAG_DOUBLE_COMPLEX 1
% expect: FLAG_COMPLEX 1
% expect: FLAG_DOUBLE 1
% expect: FLAG_DOUBLE 1
% expect: FLAG_DOUBLE 1

% Copies, views and views of views all share their entries.
A = FLAG_Obj_create('FLAG_DOUBLE', 3, 4);
same = A;
V = FLAG_Obj_view(A, 2, 3, 2, 2);
FLAG_Obj_set(same, 1);
GLA_Obj_set(V, 2);
FLAG_Obj_set(GLA_Obj_view(V, 1, 2, 2, 2), 3);
disp(mat2str(gather(A)))                             % expect: [1 1 1 1;1 2 2 2;1 2 3 3]
disp(mat2str(FLAG_object_to_matrix(2, 2, V, 1, 2)))  % expect: [2 2;3 3]
disp(mat2str(size(FLAG_Obj_view(A, 0, 4, 4, 1))))    % expect: [0 4]
FLAG_Obj_set(FLAG_Obj_view(A, 1, 2, 1, 1), FLAG_Obj_view(A, 1, 1, 3, 4));
disp(mat2str(GLA_object_to_matrix(1, 4, A, 1, 1)))   % expect: [3 3 1 1]

% The host matrix is taken as it was at the call.
B = [10 20; 30 40];
GLA_Axpy_matrix_to_object(-2, B, V, 1, 2);
B(:) = 0;
disp(mat2str(gather(V)))  % expect: [2 -18 -38;2 -57 -77]

Z = FLAG_Obj_create('FLAG_COMPLEX', 1, 2);
FLAG_Obj_set(Z, 1 + 2i);
FLAG_Axpy_matrix_to_object(1i, [1 2], Z, 1, 1);
disp(mat2str(double(gather(Z))))  % expect: [1+3i 1+4i]

% A view keeps its object alive.
V = FLAG_Obj_view(FLAG_Obj_create([1 2; 3 4]), 2, 1, 1, 2);
[X, Y] = gather(V, 'host');
disp([mat2str(X), Y])  % expect: [2;4]host

M = FLAG_Obj_create([1 2; 3 4]);
FLAG_Obj_show(M);
% expect: M = [
% expect:    1   2
% expect:    3   4
% expect: ];
GLA_Obj_show(FLAG_Obj_view(M, 1, 2, 2, 1));
% expect: ans = [
% expect:    3   4
% expect: ];
disp(M)
% expect:    1   2
% expect:    3   4

GLA_Obj_free(M);
FLAG_Finalize();
GLA_Finalize();
disp(gather(FLAG_Obj_create(7)))  % expect: 7
