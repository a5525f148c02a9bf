function s = speye(varargin)
  % S = speye(N)
  % S = speye(M, N)
  % S = speye([M N])
  %
  % The identity matrix, stored densely.
  s = eye(varargin{:});
end
