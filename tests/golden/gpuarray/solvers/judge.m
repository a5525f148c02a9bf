function judge(what, residual, scale, A)
  % LAPACK's test: the residual, over its scale and the order of A, is within 30 roundings.
  ratio = norm(double(residual), 1) / max(double(scale), realmin) / (max(size(A)) * eps(class(A)));
  if ~(ratio < 30) || ~isa(residual, class(A))
    printf('%s: ratio %g in %s for %dx%d %s, complex %d\n', what, ratio, class(residual), ...
           rows(A), columns(A), class(A), iscomplex(A));
  end
end
