function dim = __dimension__(caller, x, dim)
  % DIM = __dimension__(CALLER, X)
  % DIM = __dimension__(CALLER, X, DIM)
  %
  % Checks DIM in CALLER's name. By default it is the first dimension of X not of length 1.
  if nargin < 3
    dim = max([1, find(size(x) ~= 1, 1)]);
  elseif ~(isnumeric(dim) && isscalar(dim) && dim >= 1 && dim == fix(dim) && isfinite(dim))
    error('glame:arg:dim', '%s: DIM must be an integer and a valid dimension', caller);
  end
  dim = double(dim);
end
