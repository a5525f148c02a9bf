function guard = __warning_restorer__(states)
  % GUARD = __warning_restorer__(STATES)
  %
  % An object that puts these warning states back when it is released.
  guard = onCleanup(@() warning(states));
end
