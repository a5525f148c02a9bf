function best = __matrix_p_norm__(A, p)
  % N = __matrix_p_norm__(A, P)
  %
  % The P-norm of a finite matrix for 1 < P < Inf, by the power method. That finds a local maximum,
  % so it starts from the maximizers of the 1, 2 and Inf norms.
  A = double(A);
  [~, j] = max(sum(abs(A), 1));
  [~, i] = max(sum(abs(A), 2));
  [~, ~, V] = svd(A, 'econ');
  starts = [(1:columns(A))' == j, V(:, 1), sign(A(i, :)')];
  best = 0;
  for x = starts
    best = max(best, climb(A, p, x));
  end
end

function value = climb(A, p, x)
  value = 0;
  for step = 1:512
    y = A * (x / norm(x, p));
    previous = value;
    value = norm(y, p);
    if ~(value > previous * (1 + eps))
      break
    end
    x = dual(A' * dual(y, p), p / (p - 1));
  end
end

function y = dual(x, p)
  y = sign(x) .* (abs(x) / norm(x, Inf)) .^ (p - 1);
end
