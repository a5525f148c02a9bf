function [x, out] = shrinkage_solver(A, b, varargin)
%SHRINKAGE_SOLVER A paper's solver: options by name, unpacked by eval, and a nested objective.
error(nargchk(2, Inf, nargin));
opts = struct('maxit', 20, 'weight', 0.1, 'prox', @(v, t) sign(v) .* max(abs(v) - t, 0));
for i = 1:2:(length(varargin) - 1)
  switch lower(varargin{i})
    case {'maxit', 'maxiter'}
      opts.maxit = varargin{i+1};
    otherwise
      error(['Unrecognized option: ''' varargin{i} '''']);
  end;
end
maxit = [];
for name = {'maxit'}, eval([name{1} ' = opts.' name{1} ';']); end
x = zeros(size(A, 2), 1); y = x; t = 1; L = norm(A)^2;
fprintf('%4s\t%10s\t%10s\n', 'iter', 'obj', 'dx'); fprintf([repmat('-', 1, 30) '\n']);
for k = 1:maxit
  old = x;
  x = opts.prox(y - A' * (A * y - b) / L, opts.weight / L);
  [t, last] = deal((1 + sqrt(1 + 4 * t^2)) / 2, t);
  y = x + (last - 1) / t * (x - old);
  out.hist.obj(k) = objective(x);
  if ~rem(k, 3) || k == 1
    fprintf('%4d\t%10.4f\t%10.2e\n', k, out.hist.obj(end), norm(x - old));
  end
end
out.iter = k;

  function f = objective(x)
    f = .5 * norm(A * x - b)^2 + opts.weight * norm(x, 1);
  end
end
