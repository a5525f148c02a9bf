function name = svd_driver(wanted, ~)
  % NAME = svd_driver()
  % OLD = svd_driver(NAME)
  %
  % The LAPACK routine that svd prefers. glame makes that choice itself, so NAME is only checked.
  if nargin > 0 && ~any(strcmp(wanted, {'gesvd', 'gesdd', 'gejsv'}))
    error('glame:arg:option', 'svd_driver: NAME must be gesvd, gesdd or gejsv');
  end
  if nargin == 0 || nargout > 0
    name = 'gesvd';
  end
end
