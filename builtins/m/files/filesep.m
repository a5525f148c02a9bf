function separator = filesep(~)
  % C = filesep()
  %
  % The character between the folders of a file name, "/".
  separator = '/';
end
