function value = optimget(options, name, value)
  % VALUE = optimget(OPTIONS, NAME)
  % VALUE = optimget(OPTIONS, NAME, DEFAULT)
  %
  % The option with this name, in any case, or DEFAULT if it is missing or empty.
  if nargin < 2 || ~(isstruct(options) || isempty(options)) || ~ischar(name)
    print_usage();
  elseif nargin < 3
    value = [];
  end
  if ~isempty(options)
    names = fieldnames(options);
    match = names(strcmpi(names, name));
    if ~isempty(match) && ~isempty(options.(match{1}))
      value = options.(match{1});
    end
  end
end
