function name = put(name, bytes)
  % Writes exactly these bytes to a file.
  file = fopen(name, 'w');
  fwrite(file, bytes);
  fclose(file);
end
