function [vectors, values] = polyeig(varargin)
  % VALUES = polyeig(C0, C1, ..., CN)
  % [VECTORS, VALUES] = polyeig(C0, C1, ..., CN)
  %
  % Solves (C0 + C1 * z + ... + CN * z^N) * v = 0 through its companion pencil.
  if nargin < 1
    print_usage();
  elseif ~issquare(varargin{1}) || ~size_equal(varargin{:})
    error('glame:shape:size', 'polyeig: coefficients must be square matrices of one size');
  end
  n = rows(varargin{1});
  if nargin == 1
    varargin{2} = -eye(n);
  end
  shifted = n * (numel(varargin) - 2);
  A = [zeros(shifted, n), eye(shifted); -[varargin{1:end - 1}]];
  B = blkdiag(eye(shifted), varargin{end});
  if nargout < 2
    vectors = eig(A, B);
    return
  end
  [stacked, values] = eig(A, B, 'vector');
  % An eigenvector stacks v, z * v and so on: the last block is the accurate one for a large z.
  vectors = stacked(1:n, :);
  is_large = abs(values) > 1;
  vectors(:, is_large) = stacked(end - n + 1:end, is_large);
  vectors = vectors ./ vecnorm(vectors, 2, 1);
end
