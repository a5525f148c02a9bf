function [pieces, found] = split(text, delimiters)
  % PIECES = split(TEXT)
  % [PIECES, FOUND] = split(TEXT, DELIMITERS)
  %
  % A cell column of the pieces of a string between DELIMITERS, by default runs of white space.
  if nargin < 1
    print_usage();
  end
  pattern = '\s+';
  if nargin > 1
    pattern = __any_of__('split', delimiters);
  end
  text = __strings__('split', text);
  if ~isscalar(text)
    error('glame:arg:type', 'split: TEXT must be one string');
  end
  [found, pieces] = regexp(text{1}, pattern, 'match', 'split');
  pieces = pieces(:);
  found = found(:);
end
