function z = bsxfun(f, x, y)
  % Z = bsxfun(F, X, Y)
  %
  % Applies the element-wise function F to X and Y, repeating dimensions of length 1 to match.
  % F is given two columns of one length, or a column and a scalar.
  narginchk(3, 3);
  if ischar(f)
    f = str2func(f);
  end
  broadcasting = {'plus', 'minus', 'times', 'rdivide', 'ldivide', 'power', 'eq', 'ne', 'lt', ...
                  'le', 'gt', 'ge', 'and', 'or', 'xor', 'max', 'min', 'mod', 'rem', 'atan2', ...
                  'hypot'};
  if any(strcmp(func2str(f), broadcasting)) || size_equal(x, y) || isscalar(x) || isscalar(y)
    z = f(x, y);
    return
  end
  count = max(ndims(x), ndims(y));
  x_size = [size(x), ones(1, count - ndims(x))];
  y_size = [size(y), ones(1, count - ndims(y))];
  if any(x_size ~= y_size & x_size ~= 1 & y_size ~= 1)
    error('Octave:nonconformant-args', 'bsxfun: nonconformant dimensions: %s and %s', ...
          size_text(x), size_text(y));
  end
  z_size = x_size;
  z_size(x_size == 1) = y_size(x_size == 1);
  x_column = column_numbers(x_size) + 0 * column_numbers(y_size);
  y_column = column_numbers(y_size) + 0 * column_numbers(x_size);
  parts = cell(1, numel(x_column));
  for k = 1:numel(parts)
    parts{k} = f(x(:, x_column(k)), y(:, y_column(k)));
  end
  z = reshape([parts{:}], z_size);
end

function numbers = column_numbers(dims)
  numbers = reshape(1:prod(dims(2:end)), [1, dims(2:end)]);
end

function text = size_text(x)
  text = sprintf('%dx', size(x));
  text = text(1:end - 1);
end
