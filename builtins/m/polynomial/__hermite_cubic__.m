function pp = __hermite_cubic__(x, y, slopes, dim)
  % PP = __hermite_cubic__(X, Y, SLOPES, D)
  %
  % The piecewise cubic with a column of values and a column of slopes at each site in the row X.
  h = diff(x);
  chords = diff(y, 1, 2) ./ h;
  left = (slopes(:, 1:end - 1) - chords) ./ h;
  right = (slopes(:, 2:end) - chords) ./ h;
  coefs = cat(3, (left + right) ./ h, -2 * left - right, slopes(:, 1:end - 1), y(:, 1:end - 1));
  pp = mkpp(x, coefs, dim);
end
