% Each error names the call as it was spelt, and leaves every object as it was.
N = 'FLAG_NO_TRANSPOSE';
L = 'FLAG_LOWER_TRIANGULAR';
A = FLAG_Obj_create([1 2 3; 4 5 6]);
S = FLAG_Obj_create([2 1; 1 2]);
F = FLAG_Obj_create(single([1 2; 3 4]));
Z = FLAG_Obj_create([1 1i; -1i 1]);

% Options.
fails('GLA_Gemm(''GLA_SIDEWAYS'', N, 1, S, S, 0, S)', ...
      '''GLA_NO_TRANSPOSE'', ''GLA_TRANSPOSE'', ''GLA_CONJ_TRANSPOSE'', not ''GLA_SIDEWAYS''')
% expect: GLA_Gemm glame:flame:option
fails('FLAG_Chol(N, S)', 'FLAG_UPPER_TRIANGULAR')   % expect: FLAG_Chol glame:flame:option
fails('FLAG_Trsv(L, N, 1, S, S)', 'argument 3')     % expect: FLAG_Trsv glame:flame:option
fails('FLAG_Obj_create(''FLAG_'', 1, 1)', 'FLOAT')  % expect: FLAG_Obj_create glame:flame:option
fails('FLAG_Obj_create('''', 1, 1)', 'FLOAT')       % expect: FLAG_Obj_create glame:flame:option
fails('FLA_Part_2x1(A, 1, ''FLA_LEFT'')', 'FLA_TOP')  % expect: FLA_Part_2x1 glame:flame:option
fails('FLA_Part_1x2(A, 1)', 'FLA_RIGHT')              % expect: FLA_Part_1x2 glame:flame:option
fails('FLAG_Herk(L, ''TRANSPOSE'', 1, Z, 0, Z)', 'CONJ')  % expect: FLAG_Herk glame:device:option
FLAG_Trmv(L, N, 'GLA_UNIG_DIAG', S, FLAG_Obj_create([1 1]));

% Types.
fails('FLAG_Copy(S, F)', 'x is double, but y is single')  % expect: FLAG_Copy glame:device:type
fails('FLAG_Scal(1i, S)', 'complex')                      % expect: FLAG_Scal glame:device:type
fails('FLAG_Obj_set(S, 1i)', 'complex')                   % expect: FLAG_Obj_set glame:device:type
fails('FLAG_Axpy_matrix_to_object(1, 1i, A, 1, 1)', 'complex')
% expect: FLAG_Axpy_matrix_to_object glame:device:type
fails('FLAG_Axpy_matrix_to_object(1i, 1, A, 1, 1)', 'complex')
% expect: FLAG_Axpy_matrix_to_object glame:device:type
fails('FLAG_Scal(2, [1 2])', 'object')              % expect: FLAG_Scal glame:arg:type
fails('FLAG_Scal([1 2], S)', 'scalar')              % expect: FLAG_Scal glame:arg:type
fails('FLAG_Scal(A, S)', '1x1')                     % expect: FLAG_Scal glame:arg:type
fails('GLAS_Scal(2, S)', 'host')                    % expect: GLAS_Scal glame:arg:type
fails('FLAG_Obj_create({1})', 'cell')               % expect: FLAG_Obj_create glame:arg:type
fails('FLAG_Obj_create(ones(2, 2, 2))', '2x2x2')    % expect: FLAG_Obj_create glame:arg:type
fails('FLA_Part_2x1(@sin, ''FLA_TOP'')', 'matrix')  % expect: FLA_Part_2x1 glame:arg:type
fails('FLA_Part_1x2(ones(2, 2, 2), ''LEFT'')', '2x2x2')  % expect: FLA_Part_1x2 glame:arg:type
fails('FLA_Cont_with_3x1_to_2x1([1 2], S, S, ''TOP'')', 'argument 2')
% expect: FLA_Cont_with_3x1_to_2x1 glame:arg:type
fails('[X, Y] = gather(A)', 'one output')           % expect: gather glame:flame:outputs

% Sizes.
fails('FLAG_Gemm(N, N, 1, A, S, 0, S)', '2x3')  % expect: FLAG_Gemm glame:device:size
fails('GLA_Syrk(L, N, 1, S, 1, A)', '2x3')      % expect: GLA_Syrk glame:device:size
fails('FLAG_Dot(A, A)', 'vector')               % expect: FLAG_Dot glame:device:size
fails('GLA_Cholesky_unb(A)', 'square')          % expect: GLA_Cholesky_unb glame:device:size
fails('FLA_Cholesky_unb([1 2])', 'square')      % expect: FLA_Cholesky_unb glame:device:size
fails('FLA_Cont_with_3x1_to_2x1([1 2], 3, [4 5], ''TOP'')', '[1x2; 1x1; 1x2]')
% expect: FLA_Cont_with_3x1_to_2x1 glame:flame:size
fails('FLA_Repart_2x2_to_3x3(1, 2, 3, [4 5], 1, 1, ''BR'')', '[1x1, 1x1; 1x1, 1x2]')
% expect: FLA_Repart_2x2_to_3x3 glame:flame:size
for bad = [-1, 0.5, NaN, Inf]
  refused = 0;
  for code = {'FLAG_Obj_create(''FLOAT'', bad, 1)', 'FLAG_Obj_view(A, 1, 1, bad, 1)', ...
              'FLAG_object_to_matrix(1, bad, A, 1, 1)', 'FLA_Part_2x2(1, 0, bad, ''TL'')'}
    eval([code{1} ';'], 'refused = refused + strncmp(lasterr(), code{1}, 12);');
  end
  fprintf('%d', refused);
end
fprintf('\n');  % expect: 4444

% Ranges.
fails('FLAG_Obj_view(A, 2, 2, 1, 3)', '2x2 block at (1,3)')
% expect: FLAG_Obj_view glame:flame:range
fails('GLA_Obj_view(A, 1, 1, 0, 1)', 'count from 1')
% expect: GLA_Obj_view glame:flame:range
fails('FLAG_Obj_view(FLAG_Obj_view(A, 1, 1, 1, 1), 1, 1, 2, 1)', '1x1 object')
% expect: FLAG_Obj_view glame:flame:range
fails('FLAG_object_to_matrix(3, 1, A, 1, 1)', '2x3')
% expect: FLAG_object_to_matrix glame:flame:range
fails('FLAG_Axpy_matrix_to_object(1, [1 2], A, 1, 3)', '2x3')
% expect: FLAG_Axpy_matrix_to_object glame:flame:range
fails('GLA_Part_2x2(A, 3, 0, ''TL'')', '3 rows from 2')  % expect: GLA_Part_2x2 glame:flame:range
fails('FLA_Repart_1x2_to_1x3([1 2], 3, 2, ''RIGHT'')', '2 columns from 1')
% expect: FLA_Repart_1x2_to_1x3 glame:flame:range

% Views that are not neighbours, even where an empty one has the right address.
[AL, AR] = FLAG_Part_1x2(A, 1, 'FLAG_LEFT');
fails('FLAG_Repart_1x2_to_1x3(AR, AL, 1, ''RIGHT'')', 'argument 2')
% expect: FLAG_Repart_1x2_to_1x3 glame:flame:neighbours
fails('FLAG_Cont_with_1x3_to_1x2(AL, AR, S, ''LEFT'')', 'argument 3')
% expect: FLAG_Cont_with_1x3_to_1x2 glame:flame:neighbours
[~, below] = FLAG_Part_2x1(AL, 2, 'FLAG_TOP');
fails('FLAG_Repart_2x1_to_3x1(below, FLAG_Obj_view(A, 2, 1, 1, 2), 1, ''BOTTOM'')', 'argument 2')
% expect: FLAG_Repart_2x1_to_3x1 glame:flame:neighbours

% Freed objects, through the object and through a view.
gone = FLAG_Obj_create(eye(2));
view = FLAG_Obj_view(gone, 1, 1, 1, 1);
FLAG_Obj_free(gone);
fails('FLAG_Obj_free(gone)', 'freed')            % expect: FLAG_Obj_free glame:device:freed
fails('FLAG_Copy(gone, S)', 'argument 1')        % expect: FLAG_Copy glame:device:freed
fails('FLAG_Scal(view, S)', 'freed')             % expect: FLAG_Scal glame:device:freed
fails('GLA_Obj_length(view)', 'freed')           % expect: GLA_Obj_length glame:device:freed
fails('FLAG_Part_2x1(view, ''TOP'')', 'freed')   % expect: FLAG_Part_2x1 glame:device:freed
fails('gather(view)', 'freed')                   % expect: gather glame:device:freed
fails('disp(gone)', 'freed')                     % expect: disp glame:device:freed

% More memory than any device has, and more than a size can count.
fails('FLAG_Obj_create(''FLAG_DOUBLE'', 1e7, 1e7)', 'memory')
% expect: FLAG_Obj_create glame:device:outOfMemory
fails('GLA_Obj_create(''GLA_COMPLEX'', 1e15, 1e15)', 'memory')
% expect: GLA_Obj_create glame:device:outOfMemory

fails('FLA_Cholesky_unb([1 2; 2 1])', 'order 2')
% expect: FLA_Cholesky_unb glame:device:notPositiveDefinite

disp(mat2str([gather(A), gather(S), double(gather(F))]))  % expect: [1 2 3 2 1 1 2;4 5 6 1 2 3 4]
disp(isequal(gather(Z), [1 1i; -1i 1]))                   % expect: 1

% The error's stack has the line.
try
  FLAG_Obj_view(A, 9, 9, 1, 1);
catch err
  lines = strsplit(fileread([mfilename('fullpath') '.m']), "\n", 'CollapseDelimiters', false);
  disp(strtrim(lines{err.stack(1).line}))  % expect: FLAG_Obj_view(A, 9, 9, 1, 1);
end

FLAG_Finalize();
fails('FLAG_Obj_width(A)', 'freed')  % expect: FLAG_Obj_width glame:device:freed
