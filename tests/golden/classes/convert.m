1;
function show(x)
  printf('%s %s [%s]\n', class(x), mat2str(size(x)), sprintf(' %.17g', x));
end
for name = {'int8', 'int16', 'int32', 'uint8', 'uint16', 'uint32', 'single', 'double'}
  show(feval(name{1}, [-1e10, -2.5, -0.5, 0.49, 1.5, 200, 1e10, NaN, Inf]));
  show(feval(name{1}, zeros(0, 3)));
  show(feval(name{1}, 'az'));
  show(feval(name{1}, true));
  show(cast(int16(cat(3, -300, 300)), name{1}));
end
disp(int64(1e19))
disp(uint64(1e20))
disp(int8(uint64(1e19)))
disp([uint8(int32(-1)), uint8(int16(300)), uint8(uint16(7)), uint8(uint32(8))])
show(logical([0 -2 0.1]));
show(logical(int8([0 3])));
show(logical([1i 0]));
show(double(1:3));
disp(class(single(1 + 2i)))
disp(iscomplex(double(single(1 + 2i))))
show(cast([65 66], 'char'));
show(cast(2.5, 'like', int8(1)));
show(cast(2, 'logical'));
show(typecast(single(1), 'uint32'));
show(typecast(uint8([1 0 2 0]), 'uint16'));
show(typecast(uint16([1; 256]), 'uint8'));
show(typecast('ab', 'uint16'));
show(typecast([], 'uint8'));
show(typecast(zeros(1, 0), 'uint8'));
show(typecast(1 + 2i, 'double'));
disp(typecast([1 2], 'double complex'))
show(swapbytes(uint16([1 2; 256 512])));
