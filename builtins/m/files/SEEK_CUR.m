function origin = SEEK_CUR()
  % ORIGIN = SEEK_CUR()
  %
  % For fseek: from the current position.
  origin = 0;
end
