function pp = mkpp(breaks, coefs, dim)
  % PP = mkpp(BREAKS, COEFS)
  % PP = mkpp(BREAKS, COEFS, D)
  %
  % A piecewise polynomial. Each row of COEFS is a polynomial in X - BREAKS(I) for interval I. For
  % values of size D, each interval has prod(D) rows.
  if nargin < 2
    print_usage();
  elseif nargin < 3
    dim = 1;
  end
  pieces = numel(breaks) - 1;
  order = numel(coefs) / (pieces * prod(dim));
  if pieces < 1
    error('glame:poly:pieces', 'mkpp: at least one interval is needed');
  elseif order < 1 || order ~= fix(order)
    error('glame:poly:pieces', 'mkpp: COEFS must have a row for each interval and component');
  end
  pp = struct('form', 'pp', 'breaks', breaks(:).', 'coefs', reshape(coefs, [], order), ...
              'pieces', pieces, 'order', order, 'dim', dim);
end
