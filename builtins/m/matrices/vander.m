function V = vander(c, n)
  % V = vander(C)
  % V = vander(C, N)
  %
  % The Vandermonde matrix, whose N columns are falling powers of C and end in ones.
  if nargin < 1
    print_usage();
  elseif ~isvector(c) || ~(isnumeric(c) || islogical(c))
    error('glame:matrices:vector', 'vander: polynomial C must be a vector');
  elseif nargin < 2
    n = numel(c);
  end
  c = 1 * c(:);
  V = ones(numel(c), __matrix_order__('vander', n), class(c));
  for j = n - 1:-1:1
    V(:, j) = V(:, j + 1) .* c;
  end
end
