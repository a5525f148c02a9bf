function show(x)
  % Prints the class, size and elements of x on one line.
  if isa(x, 'uint64')
    elements = ['[' strtrim(sprintf('%u ', x)) ']'];
  elseif isinteger(x)
    elements = ['[' strtrim(sprintf('%d ', x)) ']'];
  elseif islogical(x)
    elements = mat2str(x(:).');
  else
    elements = mat2str(double(x(:).'), 6);
  end
  fprintf('%s %s %s\n', class(x), mat2str(size(x)), elements);
end
