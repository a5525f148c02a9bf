function addParamValue(varargin)
  % addParamValue(P, NAME, DEFAULT, CHECK)
  %
  % The older name of addParameter.
  addParameter(varargin{:});
end
