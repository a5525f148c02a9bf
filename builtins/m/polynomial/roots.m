function r = roots(p)
  % R = roots(P)
  %
  % The roots of the polynomial P, as a column: the eigenvalues of its companion matrix.
  if nargin < 1
    print_usage();
  end
  p = __coefficients__('roots', p);
  if ~all(isfinite(p))
    error('glame:poly:finite', 'roots: inputs must not contain Inf or NaN');
  end
  % Dividing finds the coefficients too small to lead, as well as those that are zero.
  present = find(p / max([abs(p), realmin(class(p))]));
  if isempty(present)
    r = zeros(0, 0, class(p));
  else
    nonzero_roots = eig(compan(p(present(1):present(end))));
    r = [nonzero_roots(:); zeros(numel(p) - present(end), 1, class(p))];
  end
end
