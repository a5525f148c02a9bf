% Filling from a function, and raw files.
f = @(i, j) 100 * i + j;
X = f((1:7)', 1:5);
A = FLAOOC_Obj_create('FLA_FLOAT', 7, 5, 3, 'a');
disp(isequal(entries(FLAOOC_Obj_fill(A, f)), X))  % expect: 1
FLAOOC_Obj_fill(A, @(i, j) -f(gpuArray(i), gpuArray(j)));
disp(isequal(entries(A), -X))  % expect: 1

% Indices count from the corner of a view, and a triangle is one of whole tiles.
[~, ~, ~, BR] = FLAOOC_Part_2x2(A, 1, 1, 'FLA_TL');
FLAOOC_Obj_fill(BR, @(i, j) i > j);
disp(mat2str(entries(BR)))  % expect: [0 0;1 0;1 1;1 1]
FLAOOC_Obj_set(A, 0);
FLAOOC_Obj_fill(A, f, 'FLA_UPPER_TRIANGULAR');
disp(isequal(entries(A), X .* (ceil((1:7)' / 3) <= ceil((1:5) / 3))))  % expect: 1

% A fill that fails changes nothing. Its function may read files, but not change this one.
before = entries(A);
fails('FLAOOC_Obj_fill(A, @(i, j) ones(3))', 'a 1x3 matrix for the tile at (7,1), not 3x3')  % expect: FLAOOC_Obj_fill glame:ooc:fill
fails('FLAOOC_Obj_fill(A, @(i, j) {1})', 'numbers, not a cell')  % expect: FLAOOC_Obj_fill glame:ooc:fill
fails('FLAOOC_Obj_fill(A, @(i, j) sqrt(3 - j) + i)', 'complex')  % expect: FLAOOC_Obj_fill glame:device:type
fails('FLAOOC_Obj_fill(A, @(i, j) gpuArray(1i * i + j))', 'complex')  % expect: FLAOOC_Obj_fill glame:device:type
fails('FLAOOC_Obj_fill(A, @(i, j) FLAOOC_Obj_set(A, 1))', 'is being filled')  % expect: FLAOOC_Obj_set glame:device:file
disp(isequal(entries(A), before))  % expect: 1
B = stored(X', 2);
FLAOOC_Obj_fill(A, @(i, j) FLAOOC_object_to_matrix(numel(j), numel(i), B, j(1), i(1))');
disp(isequal(entries(A), X))  % expect: 1

for type = modes('type')
  X = sample(type{1}, 7, 5, 1);
  FLAOOC_Obj_export(stored(X, 3, type{1}), 'raw', 'overwrite');
  file = fopen('raw');
  raw = fread(file, Inf, class(X));
  fclose(file);
  if ~isreal(X)
    raw = raw(1:2:end) + 1i * raw(2:2:end);
  end
  B = FLAOOC_Obj_import(stored(zeros(7, 5), 8, type{1}), 'raw');
  fprintf('%d', isequal(raw, X(:)), isequal(entries(B), X));
end
fprintf('\n');  % expect: 11111111

fails('FLAOOC_Obj_import(A, ''raw'')', '''raw'' has 560 bytes, but a 7x5 single matrix has 140')  % expect: FLAOOC_Obj_import glame:device:size
fails('FLAOOC_Obj_import(A, ''none'')', '''none'': No such file')  % expect: FLAOOC_Obj_import glame:device:file
fails('FLAOOC_Obj_export(A, ''raw'')', '''raw'': it exists')  % expect: FLAOOC_Obj_export glame:device:file
fails('FLAOOC_Obj_export(A, ''a'', ''overwrite'')', '''a'': it is in use')  % expect: FLAOOC_Obj_export glame:device:file
disp(stat('raw').size)  % expect: 560
