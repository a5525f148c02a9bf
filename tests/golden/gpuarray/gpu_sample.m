function x = gpu_sample(kind, dims)
  % X = gpu_sample(KIND, DIMS)
  %
  % A host array of both signs, the same in every run. KIND is a class name, 'single complex' or
  % 'double complex'. Integers reach past their limits, so some saturate.
  k = reshape(1:prod(dims), dims) + sum(dims);
  x = 3 * sin(k .^ 2 * 0.7);
  [class_name, complexity] = strtok(kind);
  if ~isempty(complexity)
    x = complex(cast(x, class_name), 2 * cos(k * 1.3));
  elseif strcmp(kind, 'logical')
    x = x > 0;
  elseif any(strcmp(kind, {'single', 'double'}))
    x = cast(x, kind);
  else
    x = cast(x .* 10 .^ mod(k, 4), kind);
  end
end
