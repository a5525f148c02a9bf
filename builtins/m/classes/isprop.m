function found = isprop(object, name)
  % TF = isprop(OBJECT, NAME)
  %
  % Whether an object has a public property of this name.
  if nargin < 2
    print_usage();
  end
  found = any(strcmp(name, feval('properties', object)));
end
