function [c, ia, ib] = __set_result__(c, ia, ib, is_row, options)
  % [C, IA, IB] = __set_result__(C, IA, IB, IS_ROW, OPTIONS)
  %
  % Turns the columns that a set function found into rows where IS_ROW and its options say so.
  ia = ia(:);
  ib = ib(:);
  if is_row && ~options.rows
    c = c.';
    if options.legacy
      ia = ia';
      ib = ib';
    end
  end
end
