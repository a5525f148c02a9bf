function text = failure(action)
  % The message of the error that a call raises.
  text = 'no error';
  try
    action();
  catch err
    text = err.message;
  end
end
