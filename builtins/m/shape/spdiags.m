function [result, d] = spdiags(b, d, m, n)
  % A = spdiags(B, D, M, N)
  % A = spdiags(B, D, A)
  % [B, D] = spdiags(A)
  % B = spdiags(A, D)
  %
  % Puts the columns of B on the diagonals D of a matrix, or takes those diagonals out of A. An
  % element's row in B is its column in A, or its row there if A has more columns than rows.
  if nargin == 0
    print_usage();
  elseif nargin == 1
    [i, j] = find(b);
    d = unique(j(:) - i(:));
  end
  if nargin <= 2
    result = take_diagonals(b, d);
  elseif nargin == 3
    result = put_diagonals(double(m), b, d);
  else
    result = put_diagonals(zeros(m, n), b, d);
  end
end

function b = take_diagonals(a, d)
  b = zeros(min(size(a)), numel(d));
  for k = 1:numel(d)
    [positions, band_rows] = diagonal_positions(size(a), d(k));
    b(band_rows, k) = a(positions);
  end
end

function a = put_diagonals(a, b, d)
  if isscalar(b)
    b = repmat(b, 1, numel(d));
  elseif isscalar(d) && isrow(b)
    b = b(:);
  end
  if columns(b) < numel(d)
    error('glame:shape:size', 'spdiags: B must have a column for each diagonal');
  elseif isrow(b)
    b = repmat(b, min(size(a)), 1);
  end
  for k = 1:numel(d)
    [positions, band_rows] = diagonal_positions(size(a), d(k));
    a(positions) = b(band_rows, k);
  end
end

function [positions, band_rows] = diagonal_positions(dims, d)
  j = max(1, 1 + d):min(dims(2), dims(1) + d);
  positions = j - d + (j - 1) * dims(1);
  band_rows = j - d * (dims(1) < dims(2));
end
