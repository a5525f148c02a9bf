function [L, U, P] = __lu_factors__(packed, order, class_name)
  % [L, U, P] = __lu_factors__(PACKED, ORDER, CLASS)
  %
  % The factors in the result of the one-output lu, whose rows were taken in ORDER. With two
  % outputs, L is permuted as lu permutes it.
  [m, n] = size(packed);
  k = min(m, n);
  packed = cast(packed, class_name);
  L = tril(packed(:, 1:k), -1) + eye(m, k, class_name);
  U = triu(packed(1:k, :));
  if nargout < 3
    L(order, :) = L;
  else
    P = eye(m, class_name);
    P = P(order, :);
  end
end
