function [estimate, v, w] = normest1(A, ~, ~, varargin)
  % N = normest1(A)
  % [N, V, W] = normest1(AFUN, T, X0, ...)
  %
  % The 1-norm of a matrix, or an estimate of it for an operator, with W = A * V and
  % norm(W, 1) = N * norm(V, 1). AFUN('dim') gives the order, AFUN('notransp', X) gives A * X and
  % AFUN('transp', X) gives A' * X; later arguments are passed on. T and X0 have no effect.
  if nargin < 1
    print_usage();
  end
  if is_function_handle(A)
    [estimate, v, w] = climb(@(flag, x) A(flag, x, varargin{:}));
    return
  end
  A = __float_matrix__('normest1', A, 'square');
  [~, j] = max(sum(abs(A), 1));
  v = zeros(columns(A), 1, class(A));
  v(j) = 1;
  w = A * v;
  estimate = norm(w, 1);
end

function [estimate, v, w] = climb(apply)
  % Hager's method: move to the unit vector along which the norm grows fastest.
  n = apply('dim', []);
  v = ones(n, 1) / n;
  w = apply('notransp', v);
  for step = 1:5
    [~, j] = max(abs(apply('transp', sign(w) + (w == 0))));
    unit = double((1:n)' == j);
    column = apply('notransp', unit);
    if step > 1 && norm(column, 1) <= norm(w, 1)
      break
    end
    v = unit;
    w = column;
  end
  estimate = norm(w, 1);
end
