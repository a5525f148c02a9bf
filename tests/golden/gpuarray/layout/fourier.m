% Fourier transforms of GPU arrays.
rng(8);
xs = [samples({'double', 'complex single'}, {[0 3], [1 1], [1 8], [7 6], [4 3 5]}), ...
      samples({'single', 'complex double', 'int8', 'logical'}, {[7 6]})];
like_host(xs, {'y = fft(x)', 'y = fft(x, [], 2)', 'y = fft(x, 5)', 'y = fft(x, 12, 3)', ...
               'y = ifft(x)', 'y = ifft(x, 4, 2)', 'y = fft2(x)', 'y = fft2(x, 4, 8)', ...
               'y = ifft2(x)', 'y = fftn(x)', 'y = ifftn(x)', 'y = ifft(x, ''symmetric'')', ...
               'y = ifft2(x, ''symmetric'')', 'y = fft(x, -1)', 'y = fft(x, 0)'}, 30)
% expect: 0 differ

% Real data comes back real.
x = gpuArray(randn(9, 10));
disp([isreal(ifft(fft(x))), isreal(ifft(fft(x, [], 2), [], 2)), isreal(ifft2(fft2(x)))])
% expect:   1  1  1
disp(max(abs(gather(ifft2(fft2(x))) - gather(x)), [], 'all') < 1e-14)  % expect: 1
