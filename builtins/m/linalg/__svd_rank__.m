function r = __svd_rank__(values, sizes, tol)
  % R = __svd_rank__(VALUES, SIZES)
  % R = __svd_rank__(VALUES, SIZES, TOL)
  %
  % How many of the falling singular values of a matrix of these sizes stand above rounding error.
  if isempty(values)
    r = 0;
    return
  end
  if nargin < 3 || isempty(tol)
    tol = max(sizes) * values(1) * eps(class(values));
  end
  r = sum(values > tol);
end
