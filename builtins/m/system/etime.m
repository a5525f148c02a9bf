function seconds = etime(finish, start)
  % SECONDS = etime(FINISH, START)
  %
  % The time from START to FINISH, which are rows such as clock gives.
  if nargin < 2 || size(finish, 2) ~= 6 || size(start, 2) ~= 6
    print_usage();
  end
  days = datenum(finish(:, 1:3)) - datenum(start(:, 1:3));
  seconds = 86400 * days + (finish(:, 4:6) - start(:, 4:6)) * [3600; 60; 1];
end
