function run_case(code)
  % Runs one case between the marks that runner.py looks for.
  format short
  format loose
  printf('@@begin\n');
  fflush(stdout);
  try
    evaluate_alone(code);
    printf('@@ok\n');
  catch failure
    printf('@@message %s@@error\n', failure.message);
  end
  fflush(stdout);
end

function evaluate_alone(case_code)
  eval(case_code);
end
