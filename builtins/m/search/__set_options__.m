function options = __set_options__(name, words)
  % OPTIONS = __set_options__(NAME, WORDS)
  %
  % The options of the set function NAME, as a struct of flags.
  options = struct('rows', false, 'stable', false, 'sorted', false, 'first', false, ...
                   'last', false, 'legacy', false);
  for k = 1:numel(words)
    if ~ischar(words{k})
      error('glame:search:option', '%s: options must be strings', name);
    elseif ~isfield(options, lower(words{k}))
      error('glame:search:option', '%s: invalid option: %s', name, words{k});
    end
    options.(lower(words{k})) = true;
  end
  if (options.stable && options.sorted) || (options.first && options.last)
    error('glame:search:option', '%s: the options contradict each other', name);
  end
  options.last = options.last || (options.legacy && ~options.first);
end
