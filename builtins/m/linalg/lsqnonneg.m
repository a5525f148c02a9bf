function [x, squared_norm, residual, flag] = lsqnonneg(C, d, varargin)
  % X = lsqnonneg(C, D)
  % [X, RESNORM, RESIDUAL, FLAG] = lsqnonneg(C, D, X0, OPTIONS)
  %
  % Minimises norm(C * X - D) over X >= 0 by Lawson and Hanson's active set method, which always
  % starts from zero. FLAG is 0 if it ran out of steps.
  if nargin < 2
    print_usage();
  elseif ~ismatrix(C) || ~iscolumn(d) || rows(C) ~= rows(d)
    error('glame:shape:size', 'lsqnonneg: D must be a column with as many rows as C');
  end
  x = zeros(columns(C), 1, class(C(1:0) / 1));
  tol = 10 * eps(class(x)) * norm(C, 1) * norm(d, 1) * max(size(C));
  flag = 0;
  for step = 0:10 * columns(C)
    [slope, entering] = max((C' * (d - C * x)) .* (x == 0));
    if isempty(slope) || slope <= tol
      flag = 1;
      break
    end
    free = x > 0;
    free(entering) = true;
    x = best_feasible(C, d, x, free);
  end
  residual = d - C * x;
  squared_norm = sumsq(residual);
end

% Moves towards the solution on the free variables, fixing at 0 each one that gets there first.
function target = best_feasible(C, d, x, free)
  while true
    target = zeros(size(x), class(x));
    target(free) = C(:, free) \ d;
    blocking = find(target < 0);
    if isempty(blocking)
      return
    end
    [fraction, first] = min(x(blocking) ./ (x(blocking) - target(blocking)));
    x = x + fraction * (target - x);
    x(blocking(first)) = 0;
    free(blocking(first)) = false;
  end
end
