file = fopen('lines.txt', 'w');
[name, mode, order] = fopen(file)
disp(fopen('all') == file)
fprintf(file, 'one\ntwo\r\n\nlast');
disp(fflush(file))
disp(ftell(file))
disp(fclose(file))
disp(double(fileread('lines.txt')))
file = fopen('lines.txt');
while ~feof(file)
  [line, count] = fgetl(file);
  printf('<%s> %d\n', line, count);
end
disp(fgetl(file))
frewind(file);
disp(double(fgets(file)))
disp(fgets(file, 2))
disp(fskipl(file, 2))
disp(fgets(file))
disp([fseek(file, -3, 'eof'), ftell(file), feof(file)])
disp([fseek(file, 1, SEEK_CUR), ftell(file), fseek(file, 2, SEEK_SET), ftell(file)])
disp([fseek(file, 1, SEEK_END), fseek(file, -1, 'bof'), ftell(file)])
fclose('all');
disp(size(fopen('all')))

file = fopen('lines.txt', 'a+');
fprintf(file, '\n');
frewind(file);
fskipl(file, 3);
disp([fgetl(file), ' ', num2str(feof(file))])
fclose(file);

file = fopen('numbers.txt', 'w');
fprintf(file, 'size 2 3\n');
fprintf(file, '%d ', 1:2000);
fprintf(file, '\nend\n');
fclose(file);
file = fopen('numbers.txt');
[word, m, n] = fscanf(file, '%s %d %d', 'C')
disp(fscanf(file, '%d', [m n]))
[rest, count] = fscanf(file, '%d');
disp([count, sum(rest)])
disp(fgetl(file))
fclose(file);
[file, message] = fopen('missing.txt')
disp([stdin, stdout, stderr])
disp(fopen(1))
