disp(isreal(ifft(fft(sqrt(1:77)))))  % expect: 1
disp(mat2str(ifft([10 + 1i, -2 + 2i, -2 + 5i, 99], 'symmetric')))  % expect: [1 2 3 4]
disp(mat2str(ifft2([10 99; -4 99], 2, 1, 'symmetric')))  % expect: [3;7]
disp(mat2str(fft(5, 2)))  % expect: [5;5]
disp(mat2str(size(fftn(zeros(0, 3)))))  % expect: [0 3]
disp(mat2str(fft(1:3, [], 40)))  % expect: [1 2 3]
try, fft(1:3, -1); catch err, disp(err.identifier); end  % expect: glame:fft:length
try, fftn(ones(2), 3); catch err, disp(err.identifier); end  % expect: glame:fft:length
try, filter(1, 0, 1:3); catch err, disp(err.identifier); end  % expect: glame:filter:leading
try, filter(1:3, 1, 1:3, 1); catch err, disp(err.identifier); end  % expect: glame:filter:state
try, conv(ones(2), 1); catch err, disp(err.identifier); end  % expect: glame:conv:shape
try, conv2(ones(2, 2, 2), 1); catch err, disp(err.identifier); end  % expect: glame:conv:shape
