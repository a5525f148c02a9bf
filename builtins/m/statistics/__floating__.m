function x = __floating__(x)
  % X = __floating__(X)
  %
  % X as it is if single or double, and otherwise as double.
  if ~isfloat(x)
    x = double(x);
  end
end
