function apply = __linear_operator__(caller, A, n, inverted, extra)
  % APPLY = __linear_operator__(CALLER, A, N, INVERTED, EXTRA)
  %
  % A function of one vector: A * X or, if INVERTED, A \ X. A function A is called as it is, with
  % the arguments in the cell EXTRA. An empty preconditioner is the identity.
  if ischar(A) && ~isempty(A)
    A = str2func(A);
  end
  if is_function_handle(A)
    apply = @(x) A(x, extra{:});
  elseif inverted && isempty(A)
    apply = @(x) x;
  elseif ~(isnumeric(A) || islogical(A)) || ~isequal(size(A), [n, n])
    error('glame:iterative:operator', ...
          '%s: A and the preconditioners must be functions, or square matrices that match B', ...
          caller);
  elseif ~inverted
    apply = @(x) A * x;
  elseif isdiag(A)
    d = diag(A);
    apply = @(x) x ./ d;
  elseif istril(A) || istriu(A)
    apply = triangular_solver(A);
  else
    [L, U, p] = lu(A, 'vector');
    solve_upper = triangular_solver(U);
    apply = @(x) solve_upper(L \ x(p));
  end
end

function solve = triangular_solver(T)
  if all(diag(T))
    solve = @(x) T \ x;
  else
    % The solvers take a result that is not finite as the sign of a singular preconditioner.
    solve = @(x) NaN(size(x));
  end
end
