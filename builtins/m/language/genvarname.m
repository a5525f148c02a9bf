function names = genvarname(texts, taken)
  % NAME = genvarname(TEXT)
  % NAME = genvarname(TEXT, TAKEN)
  %
  % A valid variable name like TEXT that is none of the names TAKEN. A cell of texts gives a cell
  % of distinct names.
  if nargin < 1
    print_usage();
  elseif nargin < 2
    taken = {};
  end
  names = __strings__('genvarname', texts);
  taken = __strings__('genvarname', taken)(:);
  for k = 1:numel(names)
    stem = valid_name(names{k});
    names{k} = stem;
    suffix = 0;
    while any(strcmp(names{k}, taken))
      suffix = suffix + 1;
      names{k} = sprintf('%s%d', stem, suffix);
    end
    taken{end + 1} = names{k};
  end
  if ischar(texts)
    names = names{1};
  end
end

function name = valid_name(text)
  name = regexprep(text, '\W', '_');
  if iskeyword(name)
    name = ['x' upper(name(1)) name(2:end)];
  elseif isempty(name) || ~isalpha(name(1))
    name = ['x' name];
  end
end
