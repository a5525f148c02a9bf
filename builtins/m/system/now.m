function days = now()
  % N = now()
  %
  % The local date and time as a day number, which datestr can show.
  days = datenum(clock());
end
