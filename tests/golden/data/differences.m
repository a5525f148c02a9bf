function text = differences(expected, actual)
  % 'same', or the names of the fields in which two structs differ.
  text = '';
  for name = union(fieldnames(expected), fieldnames(actual))'
    if ~isfield(expected, name{1}) || ~isfield(actual, name{1}) || ...
       ~identical(expected.(name{1}), actual.(name{1}))
      text = [text name{1} ' '];
    end
  end
  if isempty(text)
    text = 'same';
  end
end
