function H = hilb(n, class_name)
  % H = hilb(N)
  % H = hilb(N, CLASS)
  %
  % The Hilbert matrix, with entries 1 / (I + J - 1).
  if nargin < 1
    print_usage();
  end
  n = __matrix_order__('hilb', n);
  H = 1 ./ ((1:n)' + (0:n - 1));
  if nargin > 1
    H = cast(H, class_name);
  end
end
