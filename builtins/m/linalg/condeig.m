function [V, D, c] = condeig(A)
  % C = condeig(A)
  % [V, D, C] = condeig(A)
  %
  % The condition number of each eigenvalue: the secant of the angle between its left and right
  % eigenvectors. V and D are as from eig.
  if nargin < 1
    print_usage();
  end
  [V, D, W] = eig(__float_matrix__('condeig', A, 'square'));
  c = 1 ./ abs(diag(W' * V));
  if nargout < 2
    V = c;
  end
end
