function p = poly(x)
  % P = poly(ROOTS)
  % P = poly(A)
  %
  % The monic polynomial with the given roots, or the characteristic polynomial of a square matrix.
  if nargin < 1 || ~(isnumeric(x) || islogical(x)) || ~(isvector(x) || isempty(x) || issquare(x))
    print_usage();
  elseif ~isvector(x) && ~isempty(x)
    x = eig(x);
  end
  x = __floating__(x(:).');
  p = ones(class(x));
  for k = 1:numel(x)
    p = [p, 0] - [0, x(k) * p];
  end
  if isequal(sort(x(imag(x) > 0)), sort(conj(x(imag(x) < 0))))
    p = real(p);
  end
end
