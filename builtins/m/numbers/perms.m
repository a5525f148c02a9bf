function p = perms(v)
  % P = perms(V)
  %
  % Every ordering of the elements of V, one to a row, in reverse lexicographic order.
  if nargin < 1
    print_usage();
  end
  order = zeros(1, 0);
  for n = 1:numel(v)
    shorter = order;
    order = zeros(n * rows(shorter), n);
    for first = n:-1:1
      block = (n - first) * rows(shorter) + (1:rows(shorter));
      order(block, 1) = first;
      order(block, 2:n) = shorter + (shorter >= first);
    end
  end
  if isnumeric(v) || ischar(v) || islogical(v)
    v = sort(v(:));
  end
  p = reshape(v(order), size(order));
end
