function options = __name_values__(caller, options, pairs)
  % OPTIONS = __name_values__(CALLER, DEFAULTS, PAIRS)
  %
  % The struct DEFAULTS, with the values that the name and value PAIRS give, in any case.
  names = fieldnames(options);
  if mod(numel(pairs), 2) ~= 0 || ~iscellstr(pairs(1:2:end))
    error('glame:data:option', '%s: options come as names, each followed by a value', caller);
  end
  for k = 1:2:numel(pairs)
    found = strcmpi(pairs{k}, names);
    if ~any(found)
      error('glame:data:option', '%s: unknown option ''%s''; the options are %s', ...
            caller, pairs{k}, strjoin(names', ', '));
    end
    options.(names{found}) = pairs{k + 1};
  end
end
