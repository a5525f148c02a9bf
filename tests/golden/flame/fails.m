function fails(code, detail)
  % Runs 'code' in the caller's workspace, and prints the call that its error names and the
  % identifier. If the message lacks 'detail', it is printed too.
  try
    evalin('caller', [code ';']);
    disp('no error');
  catch err
    fprintf('%s %s\n', strtok(err.message, ':'), err.identifier);
    if isempty(strfind(err.message, detail))
      disp(err.message);
    end
  end
end
