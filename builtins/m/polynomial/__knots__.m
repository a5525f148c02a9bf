function [x, y, dim] = __knots__(caller, x, y)
  % [X, Y, D] = __knots__(CALLER, X, Y)
  %
  % Sorted, distinct sites X as a row, and Y with a column of values for each. D is the size of one
  % value.
  if ~isreal(x) || ~isvector(x) || numel(x) < 2
    error('glame:interp:points', '%s: X must be a real vector of at least 2 points', caller);
  end
  if isvector(y)
    y = y(:).';
  end
  dim = size(y)(1:end - 1);
  if size(y, ndims(y)) ~= numel(x)
    error('glame:interp:size', '%s: the last dimension of Y must match the length of X', caller);
  end
  [x, order] = sort(__floating__(x(:).'));
  y = __floating__(reshape(y, [], numel(x))(:, order));
  if ~all(diff(x) > 0)
    error('glame:interp:points', '%s: the points X must be distinct, and not NaN', caller);
  end
end
