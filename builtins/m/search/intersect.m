function [c, ia, ib] = intersect(a, b, varargin)
  % [C, IA, IB] = intersect(A, B)
  % [C, IA, IB] = intersect(..., 'rows' | 'stable' | 'sorted' | 'legacy')
  %
  % The distinct elements or rows that are in both A and B, so that C is A(IA) and also B(IB).
  if nargin < 2
    print_usage();
  end
  options = __set_options__('intersect', varargin);
  [a, b] = __set_operands__('intersect', a, b, options.rows);
  if isempty(a) || isempty(b)
    c = [a([]), b([])];
    ia = [];
    ib = [];
    return
  end
  is_row = isrow(a) && isrow(b);
  a = __set_members__(a, options);
  b = __set_members__(b, options);
  [ia, ib] = __set_shared__(a, b, options);
  ia = ia(ib > 0);
  [c, ia, ib] = __set_result__([a(ia, :); b([], :)], ia, ib(ib > 0), is_row, options);
end
