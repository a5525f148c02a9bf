function csvwrite(file, A, varargin)
  % csvwrite(FILE, A)
  % csvwrite(FILE, A, ROW, COLUMN)
  % csvwrite(FILE, A, NAME, VALUE, ...)
  %
  % Writes A with commas, after ROW empty rows and COLUMN empty columns. The options are dlmwrite's.
  if nargin < 2
    print_usage();
  end
  dlmwrite(file, A, ',', varargin{:});
end
