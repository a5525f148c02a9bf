function check_close(name, got, wanted, scale)
  % Prints NAME unless the two agree in size, and to within 30 n eps of SCALE, by default the norm
  % of WANTED. With no arguments it prints how many checks there were.
  persistent count
  if isempty(count)
    count = 0;
  end
  if nargin == 0
    printf('%d checks\n', count);
    return
  end
  count = count + 1;
  if nargin < 4
    scale = sum(abs(wanted(:)) .^ 2) ^ 0.5;
  end
  limit = 30 * max([size(wanted), 1]) * eps(class(got)) * scale;
  if ~isequal(size(got), size(wanted)) || ~all(abs(got(:) - wanted(:)) <= limit)
    printf('%s failed: %s %s\n', name, class(got), mat2str(size(got)));
  end
end
