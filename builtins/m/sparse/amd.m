function order = amd(varargin)
  % P = amd(S)
  % P = amd(S, OPTIONS)
  %
  % The same as symamd.
  order = symamd(varargin{:});
end
