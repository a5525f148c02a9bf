function varargout = structfun(f, s, varargin)
  % [A, ...] = structfun(F, S)
  % [A, ...] = structfun(..., "UniformOutput", false)
  % [A, ...] = structfun(..., "ErrorHandler", H)
  %
  % Calls F on each field of a scalar struct. Scalar results form a column; with UniformOutput
  % false, any results form a struct with the same fields.
  if nargin < 2
    print_usage();
  elseif ~isstruct(s) || ~isscalar(s)
    error('glame:apply:input', 'structfun: S must be a scalar struct');
  end
  [varargout{1:nargout}] = cellfun(f, struct2cell(s), varargin{:});
  uniform = true;
  for k = 1:2:numel(varargin) - 1
    if strncmpi(varargin{k}, 'UniformOutput', 2)
      uniform = varargin{k + 1};
    end
  end
  if ~uniform
    for k = 1:numel(varargout)
      varargout{k} = cell2struct(varargout{k}, fieldnames(s), 1);
    end
  end
end
