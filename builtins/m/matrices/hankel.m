function H = hankel(c, r)
  % H = hankel(C)
  % H = hankel(C, R)
  %
  % The matrix with constant antidiagonals, first column C and last row R, by default zeros.
  if nargin < 1
    print_usage();
  elseif ~isvector(c) || (nargin > 1 && ~isvector(r))
    error('glame:matrices:vector', 'hankel: C and R must be vectors');
  elseif nargin < 2
    r = c;
    r(:) = false;
  elseif ~isempty(c) && ~isempty(r) && ~isequaln(c(end), r(1))
    warning('glame:matrices:conflict', 'hankel: column wins anti-diagonal conflict');
  end
  antidiagonals = [c(:); r(2:end)(:)];
  H = reshape(antidiagonals((1:numel(c))' + (0:numel(r) - 1)), numel(c), numel(r));
end
