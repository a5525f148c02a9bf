function y = __half_shift__(caller, direction, x, dim)
  % Y = __half_shift__(CALLER, DIRECTION, X, DIM)
  %
  % X rotated by half its length along DIM or, without DIM, along every dimension.
  if ~(isnumeric(x) || islogical(x) || ischar(x))
    error('glame:fft:input', '%s: X must be a vector or matrix', caller);
  end
  shifts = direction * floor(size(x) / 2);
  if nargin > 3
    shifts((1:ndims(x)) ~= __dimension__(caller, x, dim)) = 0;
  end
  y = circshift(x, shifts);
end
