function varargout = datevec(days)
  % V = datevec(N)
  % [YEAR, MONTH, DAY, HOUR, MINUTE, SECOND] = datevec(N)
  %
  % The parts of day numbers, to the millisecond, with a row of V for each.
  if nargin < 1 || ~isnumeric(days)
    print_usage();
  end
  milliseconds = round(double(days(:)) * 86400e3);
  whole = floor(milliseconds / 86400e3);
  milliseconds = milliseconds - whole * 86400e3;
  year = floor(whole / 365.2425) + 1;
  year = year - (datenum(year, 1, 1) > whole);
  year = year - (datenum(year, 1, 1) > whole);
  month = sum(datenum(year, 1:12, 1) <= whole, 2);
  parts = [year, month, whole - datenum(year, month, 0), floor(milliseconds / 3600e3), ...
           mod(floor(milliseconds / 60e3), 60), mod(milliseconds, 60e3) / 1e3];
  if nargout <= 1
    varargout = {parts};
  else
    varargout = cellfun(@(part) reshape(part, size(days)), num2cell(parts, 1), ...
                        'UniformOutput', false);
  end
end
