function origin = SEEK_SET()
  % ORIGIN = SEEK_SET()
  %
  % For fseek: from the start of the file.
  origin = -1;
end
