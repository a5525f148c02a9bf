function [x, steps] = solve_refined(A, b, nb)
  % [x, steps] = solve_refined(A, b, NB)
  %
  % Solves A * x = b to double precision, for a real positive definite host matrix, although the
  % device works only in single. It factors A in blocks of NB and solves for each correction, and
  % the host computes the residuals in double. It is an error if A is too ill-conditioned for that.

  most_steps = 30;
  L = FLAG_Obj_create(single(A));
  chol_object_blk(L, nb, 1);
  tolerance = sqrt(rows(A)) * eps * norm(A, 1);

  x = zeros(size(b));
  for steps = 0:most_steps
    r = b - A * x;
    if all(sum(abs(r), 1) <= tolerance * sum(abs(x), 1))
      return
    end
    x = x + solve_in_single(L, r);
  end
  error('glame:refine:stalled', 'solve_refined: no convergence in %d steps', most_steps);
end

function z = solve_in_single(L, r)
  % Residuals shrink at every step, and must not leave the range of single.
  scale = max(max(abs(r), [], 1), realmin);
  z = FLAG_Obj_create(single(r ./ scale));
  triangle = 'FLAG_LOWER_TRIANGULAR';
  FLAG_Trsm('FLAG_LEFT', triangle, 'FLAG_NO_TRANSPOSE', 'FLAG_NONUNIT_DIAG', 1, L, z);
  FLAG_Trsm('FLAG_LEFT', triangle, 'FLAG_TRANSPOSE', 'FLAG_NONUNIT_DIAG', 1, L, z);
  z = double(gather(z)) .* scale;
end
