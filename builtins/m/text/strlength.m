function lengths = strlength(text)
  % N = strlength(TEXT)
  %
  % The length of a string, or of each string in a cell.
  if nargin < 1
    print_usage();
  end
  lengths = cellfun('numel', __strings__('strlength', text));
end
