function [names, summaries] = lookfor(word)
  % lookfor WORD
  % [NAMES, SUMMARIES] = lookfor(WORD)
  %
  % Lists the functions, the library's and yours, whose help mentions WORD, in any case.
  found = {};
  sentences = {};
  for name = __function_names__()
    try
      text = help(name{1});
    catch
      continue;  % a file with no help, or one that does not parse
    end
    if ~isempty(strfind(lower(text), lower(word)))
      found{end + 1} = name{1};
      sentences{end + 1} = summary(name{1}, text);
    end
  end
  if nargout > 0
    names = found;
    summaries = sentences;
  elseif isempty(found)
    printf('No help text mentions ''%s''.\n', word);
  else
    pairs = [found; regexprep(sentences, '^(.{55}).{4,}', '$1...')];
    printf('%-20s %s\n', pairs{:});
  end
end

function sentence = summary(name, text)
  % The first sentence of a help text, after any lines that only show a call.
  call = ['^\s*(-- .*|(.*=\s*)?' regexptranslate('escape', name) '\(.*\);?\s*)$'];
  prose = strtrim(regexprep(text, call, '', 'lineanchors', 'dotexceptnewline'));
  sentence = regexprep(regexp(prose, '.*?(\.(?=\s)|(?=\n\s*\n)|$)', 'match', 'once'), '\s+', ' ');
end
