function [multiply, precondition, tol, limit, x] = __krylov_problem__(caller, A, b, options)
  % [MULTIPLY, PRECONDITION, TOL, MAXIT, X0] = __krylov_problem__(CALLER, A, B, OPTIONS)
  %
  % Reads the cell OPTIONS = {TOL, MAXIT, M1, M2, X0, ...} that the iterative solvers share, any of
  % them empty or missing. MAXIT stays empty if it was not given.
  if ~isfloat(b) || ~iscolumn(b)
    error('glame:iterative:size', '%s: B must be a column of floating-point numbers', caller);
  end
  options(end + 1:5) = {[]};
  [tol, limit, M1, M2, x] = options{1:5};
  extra = options(6:end);
  if ~isreal(tol) || ~isreal(limit) || numel(tol) > 1 || numel(limit) > 1 || any([tol, limit] < 0)
    error('glame:iterative:option', '%s: TOL and MAXIT must be non-negative scalars', caller);
  elseif isempty(tol)
    tol = 1e-6;
  end
  if isempty(x)
    x = zeros(size(b), class(b));
  elseif ~size_equal(x, b)
    error('glame:iterative:size', '%s: X0 must have the size of B', caller);
  end
  multiply = __linear_operator__(caller, A, rows(b), false, extra);
  first = __linear_operator__(caller, M1, rows(b), true, extra);
  second = __linear_operator__(caller, M2, rows(b), true, extra);
  precondition = @(r) second(first(r));
end
