% The out-of-core experiment at a small size, and its CPU method on ragged tiles.
addpath(fullfile(fileparts(mfilename('fullpath')), '..', '..', '..', 'scripts'));

% Stands in for the command line.
function words = argv()
  words = {'600', '.'};
end

table = evalc('ooc_experiment');
found = regexp(table, ' (\d+)(?: +\d+\.\d){3} +(\S+e-\d+)\n', 'tokens');
found = str2double(vertcat(found{:}));
disp(mat2str(found(:, 1)'))    % expect: [300 600]
disp(all(found(:, 2) < 1e-5))  % expect: 1
disp(numel(glob('*')))         % expect: 0

S = pascal(7);
A = FLAOOC_Obj_create('FLA_REAL', 7, 7, 3, 'a');
FLAOOC_Axpy_matrix_to_object(1, S, A, 1, 1);
F = FLAOOC_object_to_matrix(7, 7, ooc_chol_cpu(A), 1, 1);
disp(norm(F - chol(S)' - triu(S, 1), 1) < 1e-10)  % expect: 1
