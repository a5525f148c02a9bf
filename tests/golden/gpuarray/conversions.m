% Conversions round and saturate as on the host, and arrays are made on the device in any class.
classes = {'single', 'double', 'logical', 'int8', 'int16', 'int32', 'int64', 'uint8', 'uint16', ...
           'uint32', 'uint64'};
edges = [0 0.49999999999999994 0.5 -0.5 2.5 -129 255.5 65536 2^31 -2^31-1 2^63 2^64 Inf -Inf];
results = [];
for to = classes
  f = str2func(to{1});
  for x = {edges, single(edges), [NaN 1], int16(edges), edges > 1}
    results(end + 1) = gpu_agrees(f, x);
  end
  results(end + 1) = gpu_agrees(f, {uint64(edges)}, 'host', strcmp(to{1}, 'int64'));
  results(end + 1) = gpu_agrees(f, {[1.5+2i 1i]}, 'host', ~isfloat(f(1)));
  results(end + 1) = gpu_agrees(@(x) cast(x, to{1}), {edges});
  results(end + 1) = gpu_agrees(@(x) cast([1 2], 'like', x), {f(1)});
  for make = {@zeros, @ones, @eye}
    results(end + 1) = gpu_agrees(@(x) make{1}(3, 4, 'like', x), {f(1)});
  end
end
printf('%d of %d\n', sum(results), numel(results));  % expect: 132 of 132

warning('error', 'glame:gpu:round-trip');
show = @(x) printf('%d %s %s\n', isgpuarray(x), underlyingType(x), mat2str(gather(x)));
show(zeros(2, 'gpuArray'))                    % expect: 1 double [0 0;0 0]
show(ones([1 3], 'uint8', 'gpuArray'))        % expect: 1 uint8 [1 1 1]
show(eye(3, 2, 'gpuArray'))                   % expect: 1 double [1 0;0 1;0 0]
show(gpuArray.ones(1, 2, 'single'))           % expect: 1 single [1 1]
show(gpuArray.zeros)                          % expect: 1 double 0
show(gpuArray.true(1, 2))                     % expect: 1 logical [true true]
show(false(1, 2, 'like', gpuArray(true)))     % expect: 1 logical [false false]
show(gpuArray.inf(1, 2))                      % expect: 1 double [Inf Inf]
show(NaN(1, 'like', gpuArray(single(1))))     % expect: 1 single NaN
show(gpuArray.linspace(0, 1, 3))              % expect: 1 double [0 0.5 1]
show(gpuArray.colon(1, 2, 5))                 % expect: 1 double [1 3 5]
show(zeros(1, gpuArray(2)))                   % expect: 0 double [0 0]
show(cast(gpuArray(2), 'like', single(1)))    % expect: 0 single 2
disp(size(gpuArray.eye(0, 3)))                % expect:    0   3
try, zeros(2, 'cell', 'gpuArray'); catch err, disp(err.identifier); end  % expect: glame:shape:class
