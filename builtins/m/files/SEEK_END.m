function origin = SEEK_END()
  % ORIGIN = SEEK_END()
  %
  % For fseek: from the end of the file.
  origin = 1;
end
