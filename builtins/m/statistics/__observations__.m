function x = __observations__(caller, x)
  % X = __observations__(CALLER, X)
  %
  % X as a float matrix with a row for each observation. Any vector is one variable.
  if ~(isnumeric(x) || islogical(x)) || ndims(x) > 2
    error('glame:statistics:input', '%s: X and Y must be numeric matrices or vectors', caller);
  elseif isrow(x)
    x = x.';
  end
  x = __floating__(x);
end
