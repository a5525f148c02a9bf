function y = __round_digits__(x, digits, is_significant)
  % Y = __round_digits__(X, DIGITS, IS_SIGNIFICANT)
  %
  % round(X, DIGITS), counting from the decimal point or from the first digit.
  if ~isfloat(x)
    error('glame:arg:type', 'round: X must be double or single when N is given');
  end
  if is_significant
    digits = digits - floor(log10(abs(x))) - 1;
  end
  % Only the positive powers of ten are exact.
  up = 10 .^ max(digits, 0);
  down = 10 .^ max(-digits, 0);
  y = round(x .* up ./ down) ./ up .* down;
  is_lost = ~isfinite(y);
  y(is_lost) = x(is_lost);
end
