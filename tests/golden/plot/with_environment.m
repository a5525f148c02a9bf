function guard = with_environment(name, value)
  % Sets an environment variable for as long as GUARD lives.
  old = getenv(name);
  guard = onCleanup(@() setenv(name, old));
  setenv(name, value);
end
