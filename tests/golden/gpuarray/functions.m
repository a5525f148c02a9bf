% Each function of one argument agrees with the host, in and out of its real domain.
names = {'abs', 'real', 'imag', 'angle', 'conj', 'sign', 'floor', 'ceil', 'fix', 'round', 'sqrt', ...
         'cbrt', 'exp', 'expm1', 'log', 'log2', 'log10', 'log1p', 'sin', 'cos', 'tan', 'asin', ...
         'acos', 'atan', 'sinh', 'cosh', 'tanh', 'asinh', 'acosh', 'atanh', 'gamma', 'gammaln', ...
         'erf', 'erfc', 'erfcx', 'erfinv', 'erfcinv', 'eps', 'isnan', 'isinf', 'isfinite', 'isna', ...
         'signbit', 'uminus', 'uplus', 'not', 'complex'};
results = [];
for class_name = {'single', 'double'}
  x = gpu_sample(class_name{1}, [7 5]);
  edges = cast([0 -0 0.5 1 2.5 1e-30 1e30 Inf NaN NA], class_name{1});
  z = gpu_sample([class_name{1} ' complex'], [7 5]);
  cuts = complex(cast([0 -1 1 -2 2 0 0 0 1e-9 1e20 -1e20 0.6], class_name{1}), ...
                 [0 0 0 0 0 2 -2 0.5 1e-9 1e20 1 0.8]);
  for name = names
    f = str2func(name{1});
    for real_input = {x, abs(x) / 3, abs(x) + 1, edges, -edges, zeros(0, 3, class_name{1})}
      results(end + 1) = gpu_agrees(f, real_input, 'ulps', 12, 'scale', strcmp(name{1}, 'gammaln'));
    end
    results(end + 1) = gpu_agrees(f, {[z(:); cuts(:)]}, 'ulps', 12, 'scale', 1e-3);
  end
end
for kind = {'logical', 'int8', 'uint16'}
  for name = {'abs', 'sign', 'imag', 'round', 'exp', 'isnan', 'eps', 'uminus', 'uplus', 'not'}
    results(end + 1) = gpu_agrees(str2func(name{1}), {gpu_sample(kind{1}, [3 4])}, 'ulps', 4);
  end
end
printf('%d of %d\n', sum(results), numel(results));  % expect: 688 of 688
