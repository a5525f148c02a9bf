function [days, seconds] = datenum(year, month, day, hour, minute, second)
  % N = datenum(YEAR, MONTH, DAY)
  % N = datenum(YEAR, MONTH, DAY, HOUR, MINUTE, SECOND)
  % [N, SECONDS] = datenum(V)
  %
  % The day number of a date, where 1 January of the year 0 is day 1. V has a row of three or six
  % parts for each date. Dates written as text are not read.
  if nargin == 1 && isnumeric(year) && any(size(year, 2) == [3, 6])
    parts = num2cell(year, 1);
    [days, seconds] = datenum(parts{:});
    return
  elseif nargin < 3 || ~isnumeric(year)
    print_usage();
  end
  time_of_day = 0;
  if nargin > 3
    time_of_day = 3600 * hour;
  end
  if nargin > 4
    time_of_day = time_of_day + 60 * minute;
  end
  if nargin > 5
    time_of_day = time_of_day + second;
  end
  % Counting from March puts the leap day last in the year.
  since_march = max(month, 1) - 3;
  year = year + floor(since_march / 12);
  leap_days = floor(year / 4) - floor(year / 100) + floor(year / 400);
  whole = 365 * year + leap_days + floor((153 * mod(since_march, 12) + 2) / 5) + day + 60;
  days = whole + time_of_day / 86400;
  seconds = 86400 * whole + time_of_day;
end
