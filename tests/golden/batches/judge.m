function judge(name, residual, scale)
  % Prints NAME unless each page of RESIDUAL has a 1-norm within 10 n eps of that page of SCALE.
  % With no arguments it prints how many were judged.
  persistent count
  if nargin == 0
    printf('%d judged\n', numel(count));
    return
  end
  count(end + 1) = true;
  limit = 10 * max([rows(residual), columns(residual), 1]) * eps(class(residual)) * scale;
  passed = norms(residual) <= limit;
  if ~all(passed(:))
    printf('%s failed: %s %s, complex %d, page %d\n', name, class(residual), ...
           mat2str(size(residual)), iscomplex(residual), find(~passed, 1));
  end
end
