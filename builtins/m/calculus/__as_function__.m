function f = __as_function__(caller, f, extra)
  % F = __as_function__(CALLER, F, EXTRA)
  %
  % A handle from a handle, a function's name or an expression. The cell EXTRA holds arguments to
  % pass after those of each call.
  if ischar(f) && isvarname(f) && ~strcmp(f, 'x')
    f = str2func(f);
  elseif ischar(f)
    f = inline(f);
  elseif ~is_function_handle(f)
    error('glame:arg:function', '%s: F must be a function handle or a string', caller);
  end
  if ~isempty(extra)
    f = @(varargin) f(varargin{:}, extra{:});
  end
end
