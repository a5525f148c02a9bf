function [c, ia, ib] = union(a, b, varargin)
  % [C, IA, IB] = union(A, B)
  % [C, IA, IB] = union(..., 'rows' | 'stable' | 'sorted' | 'legacy')
  %
  % The distinct elements or rows that are in A or in B. Together, A(IA) and B(IB) make up C.
  if nargin < 2
    print_usage();
  end
  options = __set_options__('union', varargin);
  [a, b] = __set_operands__('union', a, b, options.rows);
  is_row = isrow(a) && isrow(b);
  a = __set_members__(a, options);
  both = [a; __set_members__(b, options)];
  chosen = __distinct__(both, options);
  from_a = chosen <= rows(a);
  [c, ia, ib] = __set_result__(both(chosen, :), chosen(from_a), chosen(~from_a) - rows(a), ...
                               is_row, options);
end
