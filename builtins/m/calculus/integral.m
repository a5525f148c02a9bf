function [q, bound] = integral(f, a, b, varargin)
  % Q = integral(F, A, B)
  % [Q, ERR] = integral(F, A, B, NAME, VALUE, ...)
  %
  % The integral of F, which takes vectors, from A to B, which may be infinite or complex. The
  % options are AbsTol (1e-10), RelTol (1e-6), Waypoints, and ArrayValued, with which F takes a
  % scalar and may give an array.
  if nargin < 3 || ~isscalar(a) || ~isscalar(b)
    print_usage();
  end
  options = __set_fields__('integral', {}, varargin);
  limits = [a, optimget(options, 'Waypoints')(:).', b];
  tolerances = [optimget(options, 'AbsTol', 1e-10), optimget(options, 'RelTol', 1e-6)];
  f = __as_function__('integral', f, {});
  one_by_one = optimget(options, 'ArrayValued', false);
  [q, bound] = __quadrature__('integral', f, limits, tolerances, one_by_one);
end
