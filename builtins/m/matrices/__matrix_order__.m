function n = __matrix_order__(caller, n)
  % N = __matrix_order__(CALLER, N)
  %
  % The order of a special matrix, as a double. A bad one is an error in CALLER's name.
  if ~(isnumeric(n) && isreal(n) && isscalar(n) && n >= 0 && n == fix(n) && isfinite(n))
    error('glame:matrices:order', '%s: N must be a non-negative integer', caller);
  end
  n = double(n);
end
