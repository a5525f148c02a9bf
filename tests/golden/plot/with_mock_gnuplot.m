function guard = with_mock_gnuplot()
  folder = fullfile(fileparts(mfilename('fullpath')), 'mock');
  guard = with_environment('PATH', [folder, ':', getenv('PATH')]);
end
