function n = namelengthmax()
  % N = namelengthmax()
  %
  % The longest name that is portable to MATLAB. glame itself has no limit.
  n = 63;
end
