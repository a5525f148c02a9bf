function result = __each_string__(caller, change, text)
  % RESULT = __each_string__(CALLER, CHANGE, TEXT)
  %
  % CHANGE applied to a string, to the rows of a char matrix, or to each string of a cell.
  result = cellfun(change, __strings__(caller, text), 'UniformOutput', false);
  if ischar(text) && isscalar(result)
    result = result{1};
  elseif ischar(text)
    result = char(result);
  end
end
