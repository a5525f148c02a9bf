function result = pchip(x, y, points)
  % PP = pchip(X, Y)
  % YI = pchip(X, Y, XI)
  %
  % The piecewise cubic through Y, whose last dimension runs along X, that is monotonic wherever
  % the data are.
  if nargin < 2
    print_usage();
  end
  [x, y, dim] = __knots__('pchip', x, y);
  slopes = monotone_slopes(diff(x), real(y));
  if iscomplex(y)
    slopes = complex(slopes, monotone_slopes(diff(x), imag(y)));
  end
  result = __hermite_cubic__(x, y, slopes, dim);
  if nargin > 2
    result = ppval(result, points);
  end
end

function slopes = monotone_slopes(h, y)
  chords = diff(y, 1, 2) ./ h;
  if isscalar(h)
    slopes = [chords, chords];
    return
  end
  % Fritsch and Butland's weighted harmonic mean of the chords on either side.
  before = chords(:, 1:end - 1);
  after = chords(:, 2:end);
  weight_before = h(1:end - 1) + 2 * h(2:end);
  weight_after = 2 * h(1:end - 1) + h(2:end);
  inner = (weight_before + weight_after) ./ (weight_before ./ before + weight_after ./ after);
  inner(sign(before) .* sign(after) <= 0) = 0;
  slopes = [end_slope(h(1:2), chords(:, 1), chords(:, 2)), inner, ...
            end_slope(h([end, end - 1]), chords(:, end), chords(:, end - 1))];
end

function slope = end_slope(h, outer, inner)
  slope = ((2 * h(1) + h(2)) * outer - h(1) * inner) / sum(h);
  slope(sign(slope) ~= sign(outer)) = 0;
  overshoots = sign(outer) ~= sign(inner) & abs(slope) > 3 * abs(outer);
  slope(overshoots) = 3 * outer(overshoots);
end
