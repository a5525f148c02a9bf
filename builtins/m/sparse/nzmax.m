function count = nzmax(s)
  % N = nzmax(S)
  %
  % The number of elements that S has room for: all of them, since storage is dense.
  if nargin < 1
    print_usage();
  end
  count = numel(s);
end
