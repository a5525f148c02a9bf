function [names, summaries] = lookfor(word)
  % lookfor WORD
  % [NAMES, SUMMARIES] = lookfor(WORD)
  %
  % Lists the functions, the library's and yours, whose help mentions WORD, in any case.
  found = {};
  first_lines = {};
  for name = __function_names__()
    try
      text = help(name{1});
    catch
      continue;  % a file with no help, or one that does not parse
    end
    if ~isempty(strfind(lower(text), lower(word)))
      found{end + 1} = name{1};
      first_lines{end + 1} = strtrim(regexp(text, '^(?! -- ).*\S.*$', 'match', 'once', ...
                                            'lineanchors', 'dotexceptnewline'));
    end
  end
  if nargout > 0
    names = found;
    summaries = first_lines;
  elseif isempty(found)
    printf('No help text mentions ''%s''.\n', word);
  else
    pairs = [found; first_lines];
    printf('%-20s %s\n', pairs{:});
  end
end
