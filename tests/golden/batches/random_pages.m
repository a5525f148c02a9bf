function A = random_pages(kind, varargin)
  % Normal entries in the given sizes. KIND 1 to 4 is double, single, and their complex types.
  A = randn(varargin{:});
  if kind > 2
    A = complex(A, randn(varargin{:}));
  end
  if mod(kind, 2) == 0
    A = single(A);
  end
end
