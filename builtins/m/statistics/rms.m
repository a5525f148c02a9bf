function y = rms(x, varargin)
  % Y = rms(X)
  % Y = rms(X, DIM)
  % Y = rms(X, 'all')
  %
  % The root of the mean of the squared magnitudes along DIM.
  narginchk(1, 2);
  y = sqrt(mean(abs(x) .^ 2, varargin{:}));
end
