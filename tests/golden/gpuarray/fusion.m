% Fused expressions give the results of their steps, and keep value semantics.
1;

function y = change_global()
  global shared
  shared(1) = 100;
  y = 0;
end

function y = fail_late(x)
  y = x .* 2 + error('test:late', 'late');
end

x = gpu_sample('double', [6 5]);
row = gpu_sample('single', [1 5]);
many = arrayfun(@(k) x + k, 1:12, 'UniformOutput', false);
long_sum = str2func(['@(x) x' repmat(' + x .* 0.3', 1, 60)]);
results = [
  gpu_agrees(@(x) x .* x + x * 0.1 - x / 3, {x})
  gpu_agrees(@(x) sin(x) .* exp(-x / 10) + 2 * x, {single(x)}, 'ulps', 8, 'scale', 1)
  gpu_agrees(@(x, r) (x > r & x ~= 1) .* max(x, r) - ~(r < 0), {x, row})
  gpu_agrees(@(x) double(single(x) + 1) + double(int8(x * 50) / 3), {x})
  gpu_agrees(@(x) real(complex(x, 1) .* (x + 2i)) + 1, {x})
  gpu_agrees(@(a, b, c, d, e, f, g, h, i, j, k, l) a+b.*c+d+(e+f+g).*(h+i+j+k)+l, many)
  gpu_agrees(long_sum, {x})
  gpu_agrees(@(x) kron(x + 1, 2 * x) + 1, {x}, 'host', true)
  gpu_agrees(@(x) feval(@(y) y + y, x * 2) + struct('f', x + 1).f, {x})
];
disp(results')  % expect:   1  1  1  1  1  1  1  1  1

% The intermediate results of an expression take no memory.
in_use = @() gpuDevice().MemoryInUse;
g = gpuArray(x);
before = in_use();
y = (g + 1) .* (g + 2) + in_use();
disp(isequal(y, (x + 1) .* (x + 2) + before))  % expect: 1
try, fail_late(g); catch err, disp(err.identifier); end  % expect: test:late
clear y
disp(in_use() == before)  % expect: 1

% An update in place is not seen through a copy, a block or a waiting expression.
a = gpuArray([1 2 3]);
b = a;
a = a + 1;
a += 1;
c = reshape(a, 3, 1);
a = -a;
disp(mat2str([b; c'; a]))  % expect: [1 2 3;3 4 5;-3 -4 -5]
global shared
shared = gpuArray([1 2]);
disp(mat2str(shared * 2 + change_global()))  % expect: [2 4]
[~, ~, ~, block] = FLA_Part_2x2(gpuArray(magic(4)), 1, 1, 'FLA_TL');
disp(mat2str(block + [0 100 200]))  % expect: [11 110 208;7 106 212;14 115 201]

% Leaving the reals is an error at the next wait, and names its call and line.
try
  y = sqrt(a) + 1;
  disp('issued');  % expect: issued
catch err
  disp(err.identifier);  % expect: glame:device:domain
  disp(regexp(err.message, '^sqrt: .*complex\(\).*line 57 ', 'once'));  % expect: 1
end
disp(mat2str(sqrt(complex(gpuArray(-4)))))  % expect: 0+2i

% Library code gets the host's complex results.
disp(abs(gather(acsc(gpuArray(0.5))) - acsc(0.5)) < 1e-14)  % expect: 1
