function [X, r] = linsolve(A, B, opts)
  % X = linsolve(A, B)
  % [X, R] = linsolve(A, B, OPTS)
  %
  % Solves A * X = B. With a true field UT or LT in the struct OPTS only that triangle of A is
  % used, and with TRANSA the system is A' * X = B; other fields are hints that are not needed.
  % R is rcond(A), or 0 if A is not square.
  if nargin < 2
    print_usage();
  end
  A = __float_matrix__('linsolve', A);
  if nargin < 3
    opts = struct();
  elseif ~isstruct(opts)
    error('glame:linalg:option', 'linsolve: OPTS must be a structure');
  end
  if is_set(opts, 'UT')
    A = triu(A);
  elseif is_set(opts, 'LT')
    A = tril(A);
  end
  if is_set(opts, 'TRANSA')
    X = A' \ B;
  else
    X = A \ B;
  end
  r = 0;
  if nargout > 1 && issquare(A)
    r = rcond(A);
  end
end

function yes = is_set(opts, name)
  yes = isfield(opts, name) && opts.(name);
end
