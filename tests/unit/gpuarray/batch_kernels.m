% Asks for each kernel of batches and eliminations, in a real and a complex type, for NVRTC to
% compile. The widest kernels take seconds, so only the lighter of them is here.
for scale = {1, single(1 + 1i)}
  for n = [3 33]
    A = gpuArray(repmat(eye(n), 1, 1, 2) * scale{1});
    pageinv(A);
    [~, ~] = pagechol(A);
  end
  X = [2 1; 1 2] * scale{1};
  tridiag_solve(1, X, 1, X);
  rref(X);
  object = FLAG_Obj_create(X);
  FLAG_Apply_pivots('LEFT', 'NO_TRANSPOSE', FLAG_LU_piv(object), object);
end
pagechol(eye(32));
