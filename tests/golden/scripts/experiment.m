% The experiment at a small size. It raises if a residual is large.
addpath(fullfile(fileparts(mfilename('fullpath')), '..', '..', '..', 'scripts'));

% Stands in for the command line.
function words = argv()
  global size_argument
  words = {size_argument};
end
global size_argument

size_argument = '40';
table = evalc('cholesky_experiment');
found = regexp(table, '([^\n]*\S) +\d+\.\d +(\S+e-\d+)\n', 'tokens');
found = vertcat(found{:});
disp(size(found, 1))                        % expect: 17
disp(found{1})                              % expect: chol (CPU)
disp(found{17})                             % expect: recursive, variant 3
disp(all(str2double(found(:, 2)) < 1e-5))   % expect: 1

size_argument = 'large';
cholesky_experiment;  % expect error: glame:scripts:size
