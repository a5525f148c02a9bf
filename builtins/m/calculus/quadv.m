function [q, calls] = quadv(f, a, b, tol, ~, varargin)
  % Q = quadv(F, A, B)
  % [Q, CALLS] = quadv(F, A, B, TOL, TRACE, ...)
  %
  % The integral from A to B of F, which takes a scalar and any further arguments, and may give an
  % array. TOL is absolute, and 1e-6 by default.
  if nargin < 3
    print_usage();
  elseif nargin < 4 || isempty(tol)
    tol = 1e-6;
  end
  calls = 0;
  q = integral(@counted, a, b, 'AbsTol', tol, 'RelTol', 0, 'ArrayValued', true);

  function y = counted(x)
    calls = calls + 1;
    y = feval(f, x, varargin{:});
  end
end
