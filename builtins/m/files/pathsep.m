function separator = pathsep()
  % C = pathsep()
  %
  % The character between the folders of a search path, ":".
  separator = ':';
end
