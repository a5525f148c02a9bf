function tf = isStringScalar(~)
  % TF = isStringScalar(X)
  %
  % False: text is always a char array, since glame has no string arrays.
  if nargin < 1
    print_usage();
  end
  tf = false;
end
