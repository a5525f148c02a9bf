function s = sprandsym(n, density)
  % S = sprandsym(N, DENSITY)
  % S = sprandsym(PATTERN)
  %
  % A symmetric matrix of normal random numbers, in about DENSITY * N^2 places or where the lower
  % triangle of PATTERN is not zero.
  if nargin < 1
    print_usage();
  elseif nargin == 1
    lower = sprandn(tril(n));
  else
    lower = tril(sprandn(n, n, density));
  end
  s = lower + tril(lower, -1).';
end
