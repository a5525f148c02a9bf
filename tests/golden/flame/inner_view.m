function [view, whole, before] = inner_view(type, X)
  % X as a view inside a larger object, whose entries are 'before'.
  [m, n] = size(X);
  before = sample(type, m + 5, n + 3, 9);
  before(3:m + 2, 2:n + 1) = X;
  whole = FLAG_Obj_create(type, m + 5, n + 3);
  FLAG_Axpy_matrix_to_object(1, before, whole, 1, 1);
  view = FLAG_Obj_view(whole, m, n, 3, 2);
end
