disp(datenum(2008, 1, 31))
printf('%.6f\n', datenum([2000 2 29 12 30 15; 1900 3 1 0 0 0]), datenum(1999, 14, 0, 6));
disp(datevec(733438.75))
[year, month, day] = datevec([730545 730546 1])
days = 700000:97:740000;
disp(isequal(datenum(datevec(days)), days'))
moment = [2008 3 9 14 5 7];
for layout = [0:3, 5:8, 10:16, 19, 20, 23:26, 28:31]
  disp(datestr(moment, layout))
end
disp(datestr(733476))
disp(datestr([733476.5; 733477]))
disp(datestr(datenum(moment), 'dddd, dd mmmm yyyy HH:MM:SS.FFF'))
disp(etime([2009 1 1 0 0 1.5], [2008 12 31 23 59 0]))
disp([numel(clock()), numel(date()), abs(now() - datenum(clock())) < 1, time() > 1e9])
disp([compare_versions('7.3.0', '7.3', '=='), compare_versions('7.3', '10', '<'), ...
      compare_versions('7.3.1', '7.3', '<=')])
