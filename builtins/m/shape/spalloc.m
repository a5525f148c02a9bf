function s = spalloc(m, n, ~)
  % S = spalloc(M, N, NZ)
  %
  % An M by N matrix of zeros. It is stored densely, so NZ has no effect.
  if nargin < 1
    print_usage();
  elseif nargin < 2
    n = m;
  end
  s = zeros(m, n);
end
