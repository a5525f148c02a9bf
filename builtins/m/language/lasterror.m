function report = lasterror(action)
  % ERR = lasterror()
  % lasterror("reset")
  %
  % The last error as a struct of message and identifier, which rethrow takes.
  [message, identifier] = lasterr();
  if nargin == 0 || nargout > 0
    report = struct('message', message, 'identifier', identifier);
  end
  if nargin == 0
    return
  elseif isstruct(action)
    lasterr(action.message, action.identifier);
  elseif strcmp(action, 'reset')
    lasterr('');
  else
    print_usage();
  end
end
