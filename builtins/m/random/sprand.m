function s = sprand(varargin)
  % S = sprand(M, N, DENSITY)
  % S = sprand(A)
  %
  % A matrix, stored densely, with uniform random numbers in that fraction of its places, or
  % where A is not zero.
  s = __random_pattern__('sprand', @rand, varargin{:});
end
