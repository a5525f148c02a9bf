function tf = is_valid_file_id(id)
  % TF = is_valid_file_id(ID)
  %
  % Whether ID is the number of an open file or of a standard stream.
  if nargin < 1
    print_usage();
  end
  tf = isnumeric(id) && isscalar(id) && any(id == [0; 1; 2; fopen('all')(:)]);
end
