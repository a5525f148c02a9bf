function passed = blas_case(routine, type, expected, varargin)
  % Whether a routine turns its last argument into 'expected' and changes nothing else: on inner
  % views with host factors, with factors in 1 by 1 objects, and through the simple interface with
  % and without an output. A factor is passed in braces, to tell it from a 1 by 1 operand.
  results = [on_views(['FLAG_' routine], type, expected, varargin, false), ...
             on_views(['GLA_' routine], type, expected, varargin, true), ...
             on_arrays(routine, expected, varargin)];
  passed = all(results);
  if ~passed
    options = varargin(cellfun(@ischar, varargin));
    fprintf('%s %s %s: %s\n', routine, type, sprintf('%s ', options{:}), sprintf('%d', results));
  end
end

function passed = on_views(name, type, expected, args, factors_in_objects)
  wholes = {};
  befores = {};
  for k = 1:numel(args)
    is_factor = iscell(args{k});
    if is_factor
      args{k} = args{k}{1};
    end
    if ~ischar(args{k}) && (factors_in_objects || ~is_factor)
      [args{k}, wholes{end + 1}, befores{end + 1}] = inner_view(type, args{k});
    end
  end
  feval(name, args{:});

  result = gather(args{end});
  passed = is_close(result, expected);
  befores{end}(3:end - 3, 2:end - 2) = result;
  for k = 1:numel(wholes)
    passed = passed && same_entries(gather(wholes{k}), befores{k});
  end
end

function yes = same_entries(A, B)
  yes = all(A(:) == B(:) | (isnan(A(:)) & isnan(B(:))));
end

function passed = on_arrays(routine, expected, args)
  for k = find(cellfun(@iscell, args))
    args{k} = args{k}{1};
  end
  returned = feval(['FLAGS_' routine], args{:});
  updated = args{end};
  eval(['GLAS_' routine '(args{1:end - 1}, updated);']);
  passed = [is_close(returned, expected), is_close(updated, expected)];
end
