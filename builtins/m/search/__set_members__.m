function x = __set_members__(x, options)
  % X = __set_members__(X, OPTIONS)
  %
  % A set with one member to a row.
  if ~options.rows
    x = x(:);
  end
end
