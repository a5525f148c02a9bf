function s = sprandn(varargin)
  % S = sprandn(M, N, DENSITY)
  % S = sprandn(A)
  %
  % A matrix, stored densely, with normal random numbers in that fraction of its places, or where
  % A is not zero.
  s = __random_pattern__('sprandn', @randn, varargin{:});
end
