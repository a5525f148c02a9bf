function subject = __argument_title__(subject, varargin)
  % TEXT = __argument_title__(DEFAULT, FUNCTION, VARIABLE, POSITION)
  %
  % How a message about a bad argument starts. Any of the last three may be left out.
  is_text = cellfun('isclass', varargin, 'char');
  words = varargin(is_text);
  if numel(words) > 1 && ~isempty(words{2})
    subject = words{2};
  end
  if ~all(is_text)
    subject = sprintf('%s (argument #%d)', subject, varargin{find(~is_text, 1)});
  end
  if ~isempty(words) && ~isempty(words{1})
    subject = [words{1} ': ' subject];
  end
end
