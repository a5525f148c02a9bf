% Creating, partitioning, reading, writing, reopening and deleting.
A = FLAOOC_Obj_create('FLA_REAL', 5, 7, 3, 'a');
fprintf('%s %s %d %d\n', class(A), FLAOOC_Obj_datatype(A), FLAOOC_Obj_length(A), FLAOOC_Obj_width(A));
% expect: FLAOOC_Obj FLA_DOUBLE 5 7
disp(nnz(entries(A)))  % expect: 0
disp(strrep(evalc('disp(A)'), [pwd '/'], '')(3:end - 1))  % expect: 5x7 double matrix in 'a'

FLAOOC_Axpy_matrix_to_object(2, [1 2 3; 4 5 6], A, 3, 2);
FLAOOC_Axpy_matrix_to_object(-1, int8([1 1]), A, 4, 3);
disp(mat2str(FLAOOC_object_to_matrix(3, 4, A, 2, 2)))  % expect: [0 0 0 0;2 4 6 0;8 9 11 0]

% Block sizes count tiles, and the last tile is ragged.
[TL, TR, BL, BR] = FLAOOC_Part_2x2(A, 1, 1, 'FLA_BR');
disp(mat2str([size(TL); size(TR); size(BL); size(BR)]))  % expect: [3 6;3 1;2 6;2 1]
[AL, AR] = FLAOOC_Part_1x2(A, 3, 'FLA_LEFT');
[A0, A1, A2] = FLAOOC_Repart_1x2_to_1x3(AL, AR, 1, 'FLA_LEFT');
disp(mat2str([size(A0); size(A1); size(A2)]))  % expect: [5 6;5 1;5 0]
[AL, AR] = FLAOOC_Cont_with_1x3_to_1x2(A0, A1, A2, 'FLA_LEFT');
fails('FLAOOC_Cont_with_1x3_to_1x2(A1, A0, A2, ''FLA_LEFT'')', 'not neighbours')  % expect: FLAOOC_Cont_with_1x3_to_1x2 glame:flame:neighbours
fails('FLAOOC_Part_2x1(A, 3, ''FLA_TOP'')', '3 rows from 2')  % expect: FLAOOC_Part_2x1 glame:flame:range
FLAOOC_Obj_set(BR, 7);
FLAOOC_Obj_show(BR)
% expect: BR = [
% expect:    7
% expect:    7
% expect: ];

% The host and the device see each other's writes.
G = FLAG_OOC_to_GPU(A);
FLAG_GPU_to_OOC(FLAG_Scal(2, G), A);
FLAOOC_Axpy_matrix_to_object(1, 100, A, 4, 4);
disp(mat2str(gather(FLAGOOC_OOC_to_GPU(BL))))  % expect: [0 16 18 122 0 0;0 0 0 0 0 0]

X = entries(A);
FLAOOC_Obj_close(BL);
fails('entries(A)', '/a'' was closed')  % expect: FLAOOC_object_to_matrix glame:ooc:closed
A = FLAOOC_Obj_open('a');
disp(isequal(entries(A), X))  % expect: 1

% Opening an open file gives the same matrix, and losing the last reference closes it.
FLAOOC_Obj_set(FLAOOC_Obj_open('a'), -0);
disp(all(all(1 ./ entries(A) == -Inf)))  % expect: 1
FLAOOC_Axpy_matrix_to_object(1, 3, A, 5, 7);
clear A
A = FLAOOC_Obj_open('a', 'read');
disp(FLAOOC_object_to_matrix(1, 1, A, 5, 7))  % expect: 3
fails('FLAOOC_Obj_set(A, 1)', 'for reading only')  % expect: FLAOOC_Obj_set glame:device:file
fails('FLAOOC_Obj_destroy(A)', 'for reading only')  % expect: FLAOOC_Obj_destroy glame:device:file

fails('FLAOOC_Obj_create(''FLA_FLOAT'', 2, 2, 1, ''a'')', '''a'': it exists')  % expect: FLAOOC_Obj_create glame:device:file
B = FLAOOC_Obj_create('FLA_FLOAT', 2, 2, 1, 'a', 'overwrite');
disp(class(entries(B)))  % expect: single
fails('entries(A)', 'closed')  % expect: FLAOOC_object_to_matrix glame:ooc:closed
fails('FLAOOC_Axpy_matrix_to_object(1, 1i, B, 1, 1)', 'complex')  % expect: FLAOOC_Axpy_matrix_to_object glame:device:type
fails('FLAOOC_Obj_set(B, 1i)', 'complex')  % expect: FLAOOC_Obj_set glame:device:type
fails('FLAOOC_object_to_matrix(2, 2, B, 2, 1)', 'out of range')  % expect: FLAOOC_object_to_matrix glame:flame:range
fails('FLAOOC_Obj_create(''FLA_REAL'', 2, 2, 0, ''b'')', 'at least 1')  % expect: FLAOOC_Obj_create glame:ooc:tile
fails('FLAOOC_Obj_create(''FLA_REAL'', 1e6, 1e6, 1, ''b'')', '2^24 tiles')  % expect: FLAOOC_Obj_create glame:ooc:tile
fails('FLAOOC_Obj_create(''FLA_REAL'', 2, 2, 1, ''no/b'')', '''no/b'': No such file')  % expect: FLAOOC_Obj_create glame:device:file
fails('FLAOOC_Obj_open(''.'')', '''.'': Is a directory')  % expect: FLAOOC_Obj_open glame:device:file

% Only a view of the whole deletes, also from another folder.
[BT, BB] = FLAOOC_Part_2x1(B, 1, 'FLA_TOP');
fails('FLAOOC_Obj_destroy(BT)', 'not a part')  % expect: FLAOOC_Obj_destroy glame:ooc:part
[BT, BB] = FLAOOC_Part_2x1(B, 2, 'FLA_TOP');
mkdir elsewhere
cd elsewhere
FLAOOC_Obj_destroy(BT);
cd ..
disp(strjoin(glob('*')', ' '))  % expect: elsewhere
