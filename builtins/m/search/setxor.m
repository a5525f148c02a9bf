function [c, ia, ib] = setxor(a, b, varargin)
  % [C, IA, IB] = setxor(A, B)
  % [C, IA, IB] = setxor(..., 'rows' | 'stable' | 'sorted' | 'legacy')
  %
  % The distinct elements or rows that are in just one of A and B. Together, A(IA) and B(IB) make
  % up C.
  if nargin < 2
    print_usage();
  end
  options = __set_options__('setxor', varargin);
  [a, b] = __set_operands__('setxor', a, b, options.rows);
  if ~any(size(a)) && ~any(size(b))
    c = [a, b];
    ia = [];
    ib = [];
    return
  end
  is_row = (isrow(a) || ~any(size(a))) && (isrow(b) || ~any(size(b)));
  a = __set_members__(a, options);
  b = __set_members__(b, options);
  [ia, in_b] = __set_shared__(a, b, options);
  [ib, in_a] = __set_shared__(b, a, options);
  ia = ia(in_b == 0);
  ib = ib(in_a == 0);
  c = [a(ia, :); b(ib, :)];
  if ~options.stable
    c = sortrows(c);
  end
  [c, ia, ib] = __set_result__(c, ia, ib, is_row, options);
end
