function tf = isascii(text)
  % TF = isascii(TEXT)
  %
  % Which elements are codes from 0 to 127.
  if nargin < 1
    print_usage();
  elseif iscell(text)
    tf = cellfun(@isascii, text, 'UniformOutput', false);
  else
    tf = text >= 0 & text < 128;
  end
end
