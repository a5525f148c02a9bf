function y = fftshift(x, varargin)
  % Y = fftshift(X)
  % Y = fftshift(X, DIM)
  %
  % Moves frequency zero to the middle of a spectrum, along DIM or along every dimension.
  narginchk(1, 2);
  y = __half_shift__('fftshift', 1, x, varargin{:});
end
