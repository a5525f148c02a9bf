function text = setstr(codes)
  % TEXT = setstr(CODES)
  %
  % The older name of char.
  if nargin < 1
    print_usage();
  end
  text = char(codes);
end
