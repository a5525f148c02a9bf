function varargout = ndgrid(varargin)
  % [Y1, Y2, ...] = ndgrid(X1, X2, ...)
  % [Y1, Y2, ...] = ndgrid(X)
  %
  % The coordinates of a grid, with X1 running along the first dimension, X2 along the second,
  % and so on.
  count = max(nargout, 1);
  if nargin == 0
    print_usage();
  elseif nargin == 1
    varargin = repmat(varargin, 1, count);
  elseif nargin < count
    error('glame:shape:outputs', 'ndgrid: wrong number of input arguments');
  end
  lengths = ones(1, numel(varargin) + 1);
  for dim = 1:numel(varargin)
    if ~isvector(varargin{dim}) && ~isempty(varargin{dim})
      error('glame:shape:size', 'ndgrid: arguments must be vectors');
    end
    lengths(dim) = numel(varargin{dim});
  end
  for dim = 1:count
    repeats = lengths;
    repeats(dim) = 1;
    varargout{dim} = repmat(vec(varargin{dim}, dim), repeats);
  end
end
