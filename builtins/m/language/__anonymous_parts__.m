function [parameters, body] = __anonymous_parts__(caller, f)
  % [PARAMETERS, BODY] = __anonymous_parts__(CALLER, F)
  %
  % The text of an anonymous function, split after its parameter list.
  if ~is_function_handle(f) || func2str(f)(1) ~= '@'
    error('glame:arg:type', '%s: F must be an inline or anonymous function', caller);
  end
  [parameters, rest] = strtok(func2str(f), ')');
  body = strtrim(rest(2:end));
end
