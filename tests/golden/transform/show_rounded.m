function show_rounded(value)
  % Prints a class and a value to four decimals, so that rounding errors do not show.
  rounded = round(full(double(value)) * 1e4) / 1e4;
  if any(imag(rounded(:)))
    text = [mat2str(real(rounded) + 0), ' + i * ', mat2str(imag(rounded) + 0)];
  else
    text = mat2str(real(rounded) + 0);
  end
  printf('%s %s\n', class(value), text);
end
