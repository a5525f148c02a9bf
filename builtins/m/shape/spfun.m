function s = spfun(f, a)
  % S = spfun(F, A)
  %
  % A with the function F applied to its nonzero elements.
  s = zeros(size(a));
  s(a ~= 0) = feval(f, nonzeros(a));
end
