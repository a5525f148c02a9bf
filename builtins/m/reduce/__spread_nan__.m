function z = __spread_nan__(z, x, y)
  % Z = __spread_nan__(Z, X, Y)
  %
  % Puts NaN in Z wherever X or Y has one, for the 'includenan' option of max and min.
  if isfloat(z)
    z(isnan(x) | isnan(y)) = NaN;
  end
end
