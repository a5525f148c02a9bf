function M = magic(n)
  % M = magic(N)
  %
  % A square of the numbers 1 to N ^ 2 whose rows, columns and diagonals have equal sums. There is
  % none of order 2.
  if nargin < 1
    print_usage();
  elseif isnumeric(n)
    n = fix(n);
  end
  n = __matrix_order__('magic', n);
  if n == 2
    M = [4, 3; 1, 2];
  elseif mod(n, 2) == 1
    M = odd_square(n);
  elseif mod(n, 4) == 0
    M = reshape(1:n ^ 2, n, n)';
    outer = mod(1:n, 4) < 2;
    reflected = outer' == outer;
    M(reflected) = n ^ 2 + 1 - M(reflected);
  else
    M = singly_even_square(n);
  end
end

function M = odd_square(n)
  row = (1:n)';
  col = 1:n;
  M = n * mod(row + col + (n - 3) / 2, n) + mod(row + 2 * col - 2, n) + 1;
end

function M = singly_even_square(n)
  % Strachey's method: four shifted odd squares, with some entries traded between top and bottom.
  half = n / 2;
  M = repmat(odd_square(half), 2, 2) + kron([0, 2; 3, 1] * half ^ 2, ones(half));
  width = (half - 1) / 2;
  traded = false(half, n);
  traded(:, [1:width, n - width + 2:n]) = true;
  traded(width + 1, [1, width + 1]) = [false, true];
  swapped = M([half + 1:n, 1:half], :);
  M([traded; traded]) = swapped([traded; traded]);
end
