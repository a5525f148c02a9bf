function q = dblquad(f, x_from, x_to, y_from, y_to, tol, ~, varargin)
  % Q = dblquad(F, XA, XB, YA, YB)
  % Q = dblquad(F, XA, XB, YA, YB, TOL, METHOD, ...)
  %
  % The integral over a rectangle of F(X, Y, ...), which takes a vector X and a scalar Y.
  if nargin < 5
    print_usage();
  elseif nargin < 6 || isempty(tol)
    tol = 1e-6;
  end
  q = integral2(@(y, x) feval(f, x, y(1), varargin{:}), y_from, y_to, x_from, x_to, 'AbsTol', tol);
end
