% Files in format version 1, which every release must open. Never write them again.
function A = open_sample(name)
  file = fopen(fullfile(fileparts(mfilename('fullpath')), 'version1', name));
  bytes = fread(file, Inf, 'uint8');
  fclose(file);
  file = fopen(name, 'w');
  fwrite(file, bytes, 'uint8');
  fclose(file);
  lastwarn('');
  evalc('A = FLAOOC_Obj_open(name);');
  info = FLAOOC_Obj_info(A);
  [~, id] = lastwarn();
  fprintf('%s, %s, %d [%s]\n', info.state, info.method, info.columns_done, id);
end

% Ragged, closed, and with one tile that was never written.
A = open_sample('plain.tiles');  % expect: plain, none, 0 []
expected = single((1:5)' + 1i * (1:4));
expected(1:3, 4) = 0;
disp(agrees(entries(A), expected))  % expect: 1

% Two factorizations that were killed in mid-write. The second has groups narrower than a tile.
A = open_sample('cholesky.tiles');  % expect: partly factored, lower Cholesky, 2 [glame:ooc:unclean]
disp(agrees(tril(entries(FLAGOOC_Chol(A))), chol(pascal(5))'))  % expect: 1
A = open_sample('lu.tiles');  % expect: partly factored, LU, 2 [glame:ooc:unclean]
disp(agrees(entries(FLAGOOC_LU_piv(A)), lu(magic(5))))  % expect: 1
