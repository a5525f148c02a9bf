function [y, h] = mgorth(y, V)
  % [Y, H] = mgorth(X, V)
  %
  % The unit vector left of X by modified Gram-Schmidt against the orthonormal columns of V, such
  % that X = [V, Y] * H.'.
  if nargin < 2
    print_usage();
  elseif ~iscolumn(y) || rows(V) ~= rows(y)
    error('glame:shape:size', 'mgorth: X must be a column with as many rows as V');
  end
  h = zeros(1, columns(V) + 1, class(y(1:0) / 1));
  for k = 1:columns(V)
    h(k) = V(:, k)' * y;
    y = y - h(k) * V(:, k);
  end
  h(end) = norm(y);
  if h(end) > 0
    y = y / h(end);
  end
end
