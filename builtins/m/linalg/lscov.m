function [x, stdx, mse, S] = lscov(A, b, V, ~)
  % X = lscov(A, B)
  % X = lscov(A, B, W)
  % [X, STDX, MSE, S] = lscov(A, B, V)
  %
  % Generalized least squares: X minimizes (B - A * X)' * inv(V) * (B - A * X), for a positive
  % definite covariance V or for V = diag(1 ./ W). STDX has the standard errors of X, MSE the mean
  % squared error, and S the covariance of X, with a page for each column of B.
  if nargin < 2
    print_usage();
  end
  A = __float_matrix__('lscov', A);
  [m, n] = size(A);
  if rows(b) ~= m
    error('Octave:nonconformant-args', 'lscov: B must have as many rows as A');
  end
  if nargin > 2 && ~isempty(V)
    if isvector(V) && numel(V) == m
      A = sqrt(V(:)) .* A;
      b = sqrt(V(:)) .* b;
    elseif isequal(size(V), [m m])
      L = chol(V, 'lower');
      A = L \ A;
      b = L \ b;
    else
      error('Octave:nonconformant-args', 'lscov: V must have an entry or a row for each row of A');
    end
  end
  inverse = pinv(A);
  x = inverse * b;
  if nargout > 1
    mse = sumsq(b - A * x, 1) / max(m - n, 1) * (m > n);
    stdx = sqrt(sumsq(inverse, 2) * mse);
    S = (inverse * inverse') .* reshape(mse, 1, 1, []);
  end
end
