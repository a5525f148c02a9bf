function options = optimset(varargin)
  % OPTIONS = optimset(NAME, VALUE, ...)
  % OPTIONS = optimset(OLD, NAME, VALUE, ...)
  % OPTIONS = optimset(OLD, NEW)
  %
  % A struct of options for fzero, fminbnd and fminsearch, which read TolX, TolFun, MaxIter and
  % MaxFunEvals. The name of a solver alone gives a struct that leaves every default in place.
  if nargin == 1 && ~isstruct(varargin{1})
    varargin = {};
  end
  known = {'Display', 'FunValCheck', 'MaxFunEvals', 'MaxIter', 'OutputFcn', 'TolFun', 'TolX'};
  options = __set_fields__('optimset', known, varargin);
end
