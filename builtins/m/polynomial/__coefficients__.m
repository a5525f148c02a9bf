function p = __coefficients__(caller, p)
  % P = __coefficients__(CALLER, P)
  %
  % A vector of coefficients as a float row. Anything else is an error in CALLER's name.
  if ~(isnumeric(p) || islogical(p)) || ~(isvector(p) || isempty(p))
    error('glame:poly:vector', '%s: argument must be a vector', caller);
  end
  p = __floating__(p(:).');
end
