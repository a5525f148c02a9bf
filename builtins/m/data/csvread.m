function A = csvread(file, varargin)
  % A = csvread(FILE)
  % A = csvread(FILE, ROW, COLUMN)
  % A = csvread(FILE, ROW, COLUMN, RANGE)
  %
  % The numbers in a comma-separated file, as dlmread gives them. ROW and COLUMN count from 0.
  if nargin < 1
    print_usage();
  end
  if numel(varargin) == 3 && isnumeric(varargin{2})
    varargin = varargin(3);
  end
  A = dlmread(file, ',', varargin{:});
end
