function options = odeset(varargin)
  % OPTIONS = odeset(NAME, VALUE, ...)
  % OPTIONS = odeset(OLD, NAME, VALUE, ...)
  %
  % A struct of options for ode45, which reads RelTol, AbsTol, InitialStep and MaxStep.
  known = {'AbsTol', 'Events', 'InitialStep', 'Mass', 'MaxStep', 'RelTol'};
  options = __set_fields__('odeset', known, varargin);
end
