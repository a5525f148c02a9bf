1;
function show(x)
  printf('%s %s [%s]\n', class(x), mat2str(size(x)), sprintf(' %.10g', x));
end
for precision = {'uchar', 'schar', 'int8', 'uint16', 'short', 'int32', 'uint', 'int64', ...
                 'float32', 'single', 'double', 'real*8'}
  for order = {'ieee-le', 'ieee-be'}
    file = fopen('data.bin', 'w+', order{1});
    count = fwrite(file, [1.5 -2; 300 70000], precision{1});
    frewind(file);
    printf('%s %d %s ', precision{1}, count, sprintf('%02x', fread(file)));
    frewind(file);
    show(fread(file, Inf, precision{1}));
    fclose(file);
  end
end
file = fopen('data.bin', 'w+');
fwrite(file, 1:7);
for shape = {3, [2 2], [2 Inf], [3 5], [9 2], 0}
  frewind(file);
  [x, count] = fread(file, shape{1});
  printf('%d %d ', count, feof(file));
  show(x);
end
for precision = {'*uint8', 'uint8=>char', 'uint16=>single', '*int16'}
  frewind(file);
  show(fread(file, 2, precision{1}));
end
frewind(file);
show(fread(file, 1, 'uint16', 0, 'ieee-be'));
frewind(file);
show(fread(file, 4, '2*uint8', 1));
frewind(file);
show(fread(file, Inf, 'uint8', 2));
fclose(file);
file = fopen('data.bin', 'w');
fwrite(file, 1:3, '2*uint8', 2);
fwrite(file, [200 -3], 'char');
fclose(file);
show(double(fileread('data.bin')));
file = fopen('data.bin', 'w+');
fwrite(file, 1:20000, 'int32');
frewind(file);
disp(isequal(fread(file, [100 Inf], 'int32'), reshape(1:20000, 100, [])))
fclose(file);
fwrite(stdout, "text\n");
