function [c, ia] = setdiff(a, b, varargin)
  % [C, IA] = setdiff(A, B)
  % [C, IA] = setdiff(..., 'rows' | 'stable' | 'sorted' | 'legacy')
  %
  % The distinct elements or rows of A that are not in B, so that C is A(IA).
  if nargin < 2
    print_usage();
  end
  options = __set_options__('setdiff', varargin);
  [a, b] = __set_operands__('setdiff', a, b, options.rows);
  if ~any(size(a))
    c = a;
    ia = [];
    return
  end
  is_row = isrow(a);
  a = __set_members__(a, options);
  [ia, where] = __set_shared__(a, __set_members__(b, options), options);
  ia = ia(where == 0);
  [c, ia] = __set_result__(a(ia, :), ia, [], is_row, options);
end
