function y = ifftshift(x, varargin)
  % Y = ifftshift(X)
  % Y = ifftshift(X, DIM)
  %
  % Undoes fftshift, from which it differs for odd lengths.
  narginchk(1, 2);
  y = __half_shift__('ifftshift', -1, x, varargin{:});
end
