% 'like' a complex GPU array gives what 'like' the host array gives, on the GPU.
model = single([1i 2]);
for maker = {@zeros, @ones, @eye, @rand, @randn}
  made = maker{1}(2, 'like', gpuArray(model));
  wanted = maker{1}(2, 'like', model);
  fprintf('%d', isgpuarray(made) && isa(gather(made), 'single') && ...
                iscomplex(gather(made)) == iscomplex(wanted));
end
fprintf('\n');                                                  % expect: 11111
disp(any(strfind(__gpu_manual__(), 'randn')))                   % expect: 1
