function [m, frequency, ties] = mode(x, varargin)
  % M = mode(X)
  % M = mode(X, DIM)
  % M = mode(X, 'all')
  % [M, FREQUENCY, TIES] = mode(...)
  %
  % The commonest value along DIM, the smallest if several tie. TIES is a cell array of them all.
  if nargin < 1
    print_usage();
  end
  [samples, shape] = __samples__('mode', x, varargin);
  ties = cell(shape);
  if isempty(samples)
    m = NaN(shape, class(__floating__(x)));
    frequency = zeros(shape);
    ties(:) = {reshape(x([]), 0, 1)};
    return
  end
  sorted = sort(samples, 1);
  position = (1:rows(sorted))';
  starts_run = [true(1, columns(sorted)); sorted(2:end, :) ~= sorted(1:end - 1, :)];
  run_length = position - cummax(position .* starts_run, 1) + 1;
  [frequency, first] = max(run_length, [], 1);
  m = reshape(sorted(first + (0:columns(sorted) - 1) * rows(sorted)), shape);
  if nargout > 2
    for j = 1:columns(sorted)
      ties{j} = sorted(run_length(:, j) == frequency(j), j);
    end
  end
  frequency = reshape(frequency, shape);
end
