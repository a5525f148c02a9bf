function [A, bound] = rref(A, tol)
  % R = rref(A)
  % [R, COLS] = rref(A, TOL)
  %
  % The reduced row echelon form, by Gauss-Jordan elimination, and the columns of its pivots. A
  % pivot up to TOL counts as zero; the default is max(size(A)) * eps * norm(A, Inf).
  if nargin < 1
    print_usage();
  end
  A = __float_matrix__('rref', A);
  [m, n] = size(A);
  if nargin < 2
    tol = max(m, n) * eps(class(A)) * norm(A, Inf);
  end
  bound = zeros(1, 0);
  for col = 1:n
    row = numel(bound) + 1;
    if row > m
      break
    end
    [largest, offset] = max(abs(A(row:m, col)));
    if largest <= tol
      A(row:m, col) = 0;
      continue
    end
    bound(row) = col;
    source = row + offset - 1;
    pivot_row = A(source, col:n) / A(source, col);
    A(source, col:n) = A(row, col:n);
    A(:, col:n) = A(:, col:n) - A(:, col) .* pivot_row;
    A(row, col:n) = pivot_row;
  end
end
