% The device, background downloads, and running out of memory.
d = gpuDevice();
disp([ischar(d.Name), d.Index, gpuDeviceCount() == strcmp(d.Device, 'cuda'), ...
      canUseGPU() == gpuDeviceCount()])  % expect:    1   1   1   1
try, gpuDevice(2); catch err, disp(err.identifier); end  % expect: glame:gpu:index
g = gpuArray(magic(3));
disp(gpuDevice().MemoryInUse - d.MemoryInUse)  % expect: 72
wait(d);
seconds = gputimeit(@() g + 1);
disp(seconds > 0 && seconds < 10)  % expect: 1
try, gputimeit(1); catch err, disp(err.identifier); end  % expect: glame:arg:type

% A download sees the array as it was, and a later write is not lost.
read(g);
read(g);
h = g;
g = g + 1;
disp(mat2str([h(1), gather(h)(1), gather(h)(1), gather(g)(1)]))  % expect: [8 8 8 9]
read(g);
g = g * 2;
disp(gather(g)(1))  % expect: 18
read(g);
g(1) = 5;
disp(gather(g)(1))  % expect: 5
flags = g > 10;
read(flags);
disp(mat2str(gather(flags)))  % expect: [false false true;false true true;false true false]
read(h);
clear h
read(7);

% A result that no device could hold: 2^57 bytes.
column = zeros(2^18, 1, 'gpuArray');
page = zeros(1, 1, 2^18, 'gpuArray');
try
  g = column + column' + page;
catch err
  disp(err.identifier);  % expect: glame:device:outOfMemory
  disp(regexp(err.message, 'asked for 128 PiB', 'match', 'once'));  % expect: asked for 128 PiB
end
disp(mat2str(g))  % expect: [5 4 14;8 12 16;10 20 6]
