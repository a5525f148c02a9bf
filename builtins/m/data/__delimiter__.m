function delimiter = __delimiter__(caller, name)
  % DELIMITER = __delimiter__(CALLER, NAME)
  %
  % The character that a 'Delimiter' option stands for.
  if iscellstr(name) && isscalar(name)
    name = name{1};
  end
  names = {'comma', 'space', 'tab', '\t', 'semi', 'semicolon', 'bar'};
  characters = ", \t\t;;|";
  if ischar(name) && any(strcmpi(name, names))
    delimiter = characters(strcmpi(name, names));
  elseif ischar(name) && isscalar(name) && ~any(name == "0123456789.+-\"\r\n")
    delimiter = name;
  else
    error('glame:data:option', ...
          '%s: the delimiter must be one character that is no part of a number', caller);
  end
end
