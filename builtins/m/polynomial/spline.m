function result = spline(x, y, points)
  % PP = spline(X, Y)
  % YI = spline(X, Y, XI)
  %
  % The cubic spline through Y, whose last dimension runs along X, with not-a-knot ends. If Y has
  % two extra values, its first and last are the slopes at the ends.
  if nargin < 2
    print_usage();
  end
  [y, end_slopes] = split_end_slopes(y, numel(x));
  [x, y, dim] = __knots__('spline', x, y);
  h = diff(x);
  chords = diff(y, 1, 2) ./ h;
  if ~isempty(end_slopes) || numel(x) > 3
    result = __hermite_cubic__(x, y, knot_slopes(h, chords, end_slopes), dim);
  elseif numel(x) == 3
    curvature = diff(chords, 1, 2) / sum(h);
    result = mkpp(x([1, 3]), [curvature, chords(:, 1) - curvature * h(1), y(:, 1)], dim);
  else
    result = mkpp(x, [chords, y(:, 1)], dim);
  end
  if nargin > 2
    result = ppval(result, points);
  end
end

function [y, end_slopes] = split_end_slopes(y, n)
  end_slopes = [];
  if isvector(y)
    y = y(:).';
  end
  shape = size(y);
  if shape(end) == n + 2
    y = reshape(y, [], n + 2);
    end_slopes = __floating__(y(:, [1, end]));
    y = reshape(y(:, 2:end - 1), [shape(1:end - 1), n]);
  end
end

function slopes = knot_slopes(h, chords, end_slopes)
  % A continuous second derivative at each inner knot gives a tridiagonal system.
  before = h(1:end - 1);
  after = h(2:end);
  inner = 3 * (after .* chords(:, 1:end - 1) + before .* chords(:, 2:end));
  if isempty(end_slopes)
    [first_row, first] = not_a_knot(h(1:2), chords(:, 1:2));
    [last_row, last] = not_a_knot(h([end, end - 1]), chords(:, [end, end - 1]));
  else
    [first_row, last_row] = deal([1, 0]);
    first = end_slopes(:, 1);
    last = end_slopes(:, 2);
  end
  slopes = solve_tridiagonal([after, last_row(2)], ...
                             [first_row(1), 2 * (before + after), last_row(1)], ...
                             [first_row(2), before], [first, inner, last]);
end

function [row, value] = not_a_knot(h, chords)
  row = [h(2), sum(h)];
  value = ((h(1) + 2 * sum(h)) * h(2) * chords(:, 1) + h(1) ^ 2 * chords(:, 2)) / sum(h);
end

function s = solve_tridiagonal(below, middle, above, s)
  n = numel(middle);
  for k = 2:n
    multiplier = below(k - 1) / middle(k - 1);
    middle(k) = middle(k) - multiplier * above(k - 1);
    s(:, k) = s(:, k) - multiplier * s(:, k - 1);
  end
  s(:, n) = s(:, n) / middle(n);
  for k = n - 1:-1:1
    s(:, k) = (s(:, k) - above(k) * s(:, k + 1)) / middle(k);
  end
end
