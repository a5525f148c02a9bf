function z = cross(x, y, dim)
  % Z = cross(X, Y)
  % Z = cross(X, Y, DIM)
  %
  % The cross product of the 3-element vectors along DIM, by default the first dimension of
  % length 3.
  narginchk(2, 3);
  if nargin == 2 && isvector(x) && isvector(y) && isrow(x) ~= isrow(y)
    warning('glame:cross:orientation', 'cross: taking cross product of row by column');
    x = x(:);
    y = y(:);
  end
  if nargin == 2
    dim = find(size(x) == 3, 1);
    if isempty(dim)
      error('glame:arg:size', 'cross: must have at least one dimension with 3 elements');
    end
  elseif size(x, dim) ~= 3
    error('glame:arg:size', 'cross: dimension DIM must have 3 elements');
  end
  if ~size_equal(x, y)
    error('Octave:nonconformant-args', 'cross: X and Y must have the same dimensions');
  end
  next = cell(1, ndims(x));
  next(:) = {':'};
  last = next;
  next{dim} = [2 3 1];
  last{dim} = [3 1 2];
  z = x(next{:}) .* y(last{:}) - x(last{:}) .* y(next{:});
end
