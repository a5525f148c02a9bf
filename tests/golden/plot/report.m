% The report's figures at a small size. The script raises if a residual is large.
addpath(fullfile(fileparts(mfilename('fullpath')), '..', '..', '..', 'scripts'));
guard = with_mock_gnuplot();

% Stands in for the command line.
function words = argv()
  words = {'40', 'svg'};
end

report_figures;
curves = @(file) numel(strfind(fileread(file), 'with linespoints'));
disp(cellfun(curves, {'figure8.svg', 'figure9.svg', 'figure10.svg'}))  % expect:    10    3    4
disp(numel(lastwarn()))                                                % expect: 0
close all
