function same = identical(a, b)
  % Equal in class, size, complexity, field order and every value, the sign of zero included.
  same = strcmp(class(a), class(b)) && isequal(size(a), size(b));
  if same && isstruct(a)
    same = isequal(fieldnames(a), fieldnames(b)) && identical(struct2cell(a), struct2cell(b));
  elseif same && iscell(a)
    same = all(cellfun(@identical, a(:), b(:)));
  elseif same
    same = iscomplex(a) == iscomplex(b) && isequaln(a, b);
    if same && isfloat(a)
      same = isequal(1 ./ real(a(a == 0)), 1 ./ real(b(b == 0)));
    end
  end
end
