1;
function attempt(varargin)
  try
    validateattributes(varargin{:});
    disp('valid')
  catch err
    disp(err.identifier)
  end
end
function options(varargin)
  p = inputParser();
  p.addRequired('a', @isnumeric);
  p.addOptional('n', 2, @(x) isnumeric(x) && x > 0);
  p.addParameter('tol', 0.5, @(x) validateattributes(x, {'double'}, {'positive'}));
  addParamValue(p, 'name', 'none');
  p.addSwitch('verbose');
  try
    p.parse(varargin{:});
    r = p.Results;
    printf('%g %g %g %s %d; defaults: %s\n', r.a, r.n, r.tol, r.name, r.verbose, ...
           strjoin(sort(p.UsingDefaults), ' '));
  catch
    disp('refused')
  end
end
attempt(1, {'char'}, {});
attempt(int8([1 2]), {'numeric'}, {'vector', 'integer', 'increasing', 'positive', '<=', 2});
attempt(ones(2, 3), {}, {'size', [NaN 3], 'nrows', 2, 'ncols', 3, 'numel', 6, 'ndims', 2, '2d'});
for attribute = {'scalar', 'column', 'square', 'binary', 'even', 'odd', 'integer', 'finite', ...
                 'nonnan', 'nonnegative', 'nonzero', 'positive', 'decreasing', 'nondecreasing'}
  attempt([-1.5 0 NaN], {'double'}, attribute);
end
attempt(1, {}, {'>', 1});
attempt(1, {}, {'size', [1 2]});
try, validateattributes(-1, {}, {'positive'}, 'f', 'x', 2); catch err, disp(err.message); end
options(1);
options(1, 3, 'TOL', 0.1, 'verbose');
options(1, 'name', 'x');
options(1, 3, struct('tol', 2));
options();
options('a');
options(1, 3, 'tol', -1);
options(1, 3, 'other', 1);
p = inputParser();
p.KeepUnmatched = true;
parse(p, 'extra', 4);
disp(p.Unmatched.extra)
warning('off', 'all');
disp(feval(inline('x^2 + y'), 3, 1))
disp(feval(inline('b - a', 'b', 'a'), 3, 1))
disp(strjoin(symvar('sin(t) * pi + w2 * 1e3')', ' '))
disp(vectorize('x^2 * y ./ 3'))
