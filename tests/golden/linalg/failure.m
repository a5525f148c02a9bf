function failure(code)
  % Prints the identifier of the error that CODE raises in the caller.
  try
    evalin('caller', [code, ';']);
    disp('no error');
  catch err
    disp(err.identifier);
  end
end
