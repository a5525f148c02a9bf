function like_host(xs, statements, tolerance)
  % Runs each statement, which makes y from x, on each host array and on a GPU copy of it. Prints
  % those whose results or errors differ, or that leave the device, and then their number. In a
  % statement g(v) is v where x is, and y may be a cell of results. The tolerance counts eps.
  if nargin < 3
    tolerance = 0;
  end
  failures = 0;
  for statement = statements
    for k = 1:numel(xs)
      x = xs{k};
      [expected, expected_error] = attempt(statement{1}, x, @(v) v);
      if isempty(expected_error)
        warning('error', 'glame:gpu:round-trip');
      end
      on_gpu = gpuArray(x);
      [y, actual_error] = attempt(statement{1}, on_gpu, @gpuArray);
      warning('off', 'glame:gpu:round-trip');
      same = strcmp(actual_error, expected_error) && isequaln(gather(on_gpu), x);
      for i = 1:numel(y)
        same = same && isgpuarray(y{i}) && is_near(gather(y{i}), expected{i}, tolerance);
      end
      if ~same
        failures = failures + 1;
        printf('%s on %s %s: "%s" for "%s"\n', statement{1}, class(x), mat2str(size(x)), ...
               actual_error, expected_error);
      end
    end
  end
  printf('%d differ\n', failures);
end

function [y, message] = attempt(statement, x, g)
  message = '';
  try
    eval([statement ';']);
    if ~iscell(y)
      y = {y};
    end
  catch failure
    y = {};
    message = [failure.identifier ' ' failure.message];
  end
end

function near = is_near(y, expected, tolerance)
  near = strcmp(class(y), class(expected)) && size_equal(y, expected);
  if near && ~isequaln(y, expected)
    near = tolerance > 0 && isfloat(y);
    if near
      finite = isfinite(expected);
      near = isequaln(y(~finite), expected(~finite)) && ...
             all(abs(y(finite) - expected(finite)) <= ...
                 tolerance * eps(class(y)) * max(abs(expected(finite))));
    end
  end
end
