function y = prepad(x, n, varargin)
  % Y = prepad(X, N)
  % Y = prepad(X, N, C)
  % Y = prepad(X, N, C, DIM)
  %
  % X made N long along DIM, by cutting its start off or by putting C, by default 0, in front.
  if nargin < 2
    print_usage();
  end
  y = __pad__('prepad', x, n, varargin{:});
end
