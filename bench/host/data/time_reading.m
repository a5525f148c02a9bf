% time_reading.m READER FILE: the seconds that READER takes, if it gives the doubles in FILE.raw.
file = argv(){2};
reader = str2func(argv(){1});
tic;
A = reader(file);
seconds = toc;
raw = fopen([file '.raw']);
expected = reshape(fread(raw, Inf, 'double'), [], 10);
fclose(raw);
if ~isequal(A, expected)
  error('%s did not read back what was written', argv(){1});
end
printf('%g\n', seconds);
