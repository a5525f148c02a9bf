function value = nthargout(wanted, varargin)
  % X = nthargout(N, F, ...)
  % X = nthargout(N, TOTAL, F, ...)
  %
  % Output N of F(...), called for TOTAL outputs. A vector N gives a cell array of them.
  if nargin < 2
    print_usage();
  elseif ~isnumeric(wanted) || isempty(wanted) || any(wanted(:) < 1 | wanted(:) ~= fix(wanted(:)))
    error('glame:call:position', 'nthargout: N must be a valid index');
  end
  total = max(wanted(:));
  if isnumeric(varargin{1})
    total = varargin{1};
    varargin(1) = [];
  end
  if any(wanted(:) > total)
    error('glame:call:position', 'nthargout: N must not exceed TOTAL');
  end
  outputs = cell(1, total);
  [outputs{:}] = feval(varargin{:});
  if isscalar(wanted)
    value = outputs{wanted};
  else
    value = outputs(wanted);
  end
end
