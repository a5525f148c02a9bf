function A = __numbers_to_write__(caller, A)
  % A = __numbers_to_write__(CALLER, A)
  %
  % A on the host, with its later dimensions folded into the columns.
  A = gather(A);
  if ~(isnumeric(A) || islogical(A) || ischar(A))
    error('glame:data:unsupported', '%s: cannot write a value of class %s', caller, class(A));
  end
  A = A(:, :);
end
