function text = date()
  % TEXT = date()
  %
  % Today's date, in the form 31-Jan-2008.
  text = datestr(now(), 1);
end
