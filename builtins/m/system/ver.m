function products = ver(name)
  % ver
  % PRODUCTS = ver()
  % PRODUCT = ver(NAME)
  %
  % The name and version of glame and of the Octave whose dialect it follows. Any other NAME, such
  % as a toolbox's, gives an empty struct.
  known = struct('Name', {'Octave', 'glame'}, 'Version', {OCTAVE_VERSION(), version()}, ...
                 'Release', [], 'Date', '');
  if nargin > 0
    known = known(strcmpi(name, {known.Name}));
  end
  if nargout > 0
    products = known;
    return
  end
  for product = known
    printf('%s %s\n', product.Name, product.Version);
  end
end
