function y = postpad(x, n, varargin)
  % Y = postpad(X, N)
  % Y = postpad(X, N, C)
  % Y = postpad(X, N, C, DIM)
  %
  % X made N long along DIM, by cutting its end off or by appending C, by default 0.
  if nargin < 2
    print_usage();
  end
  y = __pad__('postpad', x, n, varargin{:});
end
