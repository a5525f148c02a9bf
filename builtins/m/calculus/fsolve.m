function [x, residual, info, output, J] = fsolve(f, x, options)
  % X = fsolve(F, X0)
  % [X, FX, INFO, OUTPUT, J] = fsolve(F, X0, OPTIONS)
  %
  % Solves F(X) = 0, in the sense of least squares, by Levenberg and Marquardt's method. OPTIONS may
  % set TolFun and TolX (1e-6), MaxIter (400), and Jacobian 'on' if F gives that as a second output.
  % INFO is 1 at a root, 0 after MaxIter steps, and -2 at a minimum that is no root.
  if nargin < 2
    print_usage();
  elseif nargin < 3
    options = struct();
  end
  has_jacobian = strcmpi(optimget(options, 'Jacobian', 'off'), 'on');
  residual = feval(f, x);
  damping = 0;
  steps = 0;
  is_still = false;
  while ~is_still && steps < optimget(options, 'MaxIter', 400)
    steps = steps + 1;
    J = jacobian(f, x, residual, has_jacobian);
    [x, residual, damping, distance] = descend(f, x, residual, J, damping);
    is_still = distance <= optimget(options, 'TolX', 1e-6) * (norm(x(:)) + sqrt(eps));
  end
  if norm(residual(:)) <= optimget(options, 'TolFun', 1e-6) * max(1, norm(J, 1) * norm(x(:)))
    info = 1;
  else
    info = -2 * is_still;
  end
  output = struct('iterations', steps);
end

function J = jacobian(f, x, residual, is_given)
  if is_given
    [~, J] = feval(f, x);
    return
  end
  J = zeros(numel(residual), numel(x));
  for k = 1:numel(x)
    moved = x;
    moved(k) = x(k) + sqrt(eps(class(x))) * max(1, abs(x(k)));
    J(:, k) = (feval(f, moved)(:) - residual(:)) / (moved(k) - x(k));
  end
end

% Damps the step until it lowers the residual. DISTANCE is 0 if none does.
function [x, residual, damping, distance] = descend(f, x, residual, J, damping)
  n = numel(x);
  for attempt = 1:30
    step = -[J; damping * eye(n)] \ [residual(:); zeros(n, 1)];
    trial = x + reshape(step, size(x));
    trial_residual = feval(f, trial);
    if norm(trial_residual(:)) < norm(residual(:))
      [x, residual, damping, distance] = deal(trial, trial_residual, damping / 10, norm(step));
      return
    end
    damping = max(4 * damping, 1e-3 * norm(J, 1));
  end
  distance = 0;
end
