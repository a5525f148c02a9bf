function [V, D, c] = condeig(A)
  % C = condeig(A)
  % [V, D, C] = condeig(A)
  %
  % The condition number of each eigenvalue: the secant of the angle between its left and right
  % eigenvectors. V and D are as from eig.
  [V, D, W] = eig(__float_matrix__('condeig', A, 'square'));
  c = 1 ./ abs(sum(conj(W) .* V, 1)).';
  if nargout < 2
    V = c;
  end
end
