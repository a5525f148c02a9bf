% write_table.m FILE MEGABYTES: a CSV file of about that size, and its doubles in FILE.raw.
file = argv(){1};
bytes_per_row = 202;
randn('seed', 1);
A = randn(ceil(str2double(argv(){2}) * 1e6 / bytes_per_row), 10);
text = fopen(file, 'w');
fprintf(text, [repmat('%.17g,', 1, 9) '%.17g\n'], A');
fclose(text);
raw = fopen([file '.raw'], 'w');
fwrite(raw, A, 'double');
fclose(raw);
