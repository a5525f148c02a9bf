% Functions of two arguments agree with the host over types, shapes and where the operands are.
exact = {@plus, @minus, @times, @rdivide, @ldivide, @eq, @ne, @lt, @le, @gt, @ge, @and, @or, ...
         @xor, @max, @min, @mod, @rem, @complex};
rounded = {@power, @atan2, @hypot};
results = [];

% Real arithmetic has the host's very bits.
edges = [0 -0 1 -1 0.1 0.3 3 Inf -Inf 1e-40 1e300];
for pair = {{'double', 'double'}, {'single', 'double'}, {'logical', 'logical'}, {'int8', 'double'}, ...
            {'int32', 'int32'}}
  a = gpu_sample(pair{1}{1}, [5 1]);
  b = gpu_sample(pair{1}{2}, [1 6]);
  if isfloat(b)
    b = [b edges];
  end
  if isfloat(a)
    a = [a; edges'];
  end
  for f = exact
    results(end + 1) = gpu_agrees(f{1}, {a, b}, 'host', isinteger(a) && isequal(f{1}, @complex));
  end
  for f = rounded
    results(end + 1) = gpu_agrees(f{1}, {abs(a), b}, 'ulps', 8, 'host', isinteger(a));
  end
end
for f = exact
  results(end + 1) = gpu_agrees(f{1}, {[NaN; 1], [NaN 2]});
end

% Complex numbers are ordered on the host.
for pair = {{'double complex', 'double complex'}, {'single', 'double complex'}}
  args = {gpu_sample(pair{1}{1}, [4 3]), gpu_sample(pair{1}{2}, [4 3]) + 1};
  for f = {@plus, @minus, @times, @rdivide, @ldivide, @power, @eq, @and, @max}
    results(end + 1) = gpu_agrees(f{1}, args, 'ulps', 32);
  end
  for f = {@lt, @mod, @hypot}
    results(end + 1) = gpu_agrees(f{1}, args, 'host', true);
  end
end
results(end + 1) = gpu_agrees(@rdivide, {[1+1i; Inf+1i; 0], [0+0i, 2i, Inf+1i]}, 'ulps', 4);
results(end + 1) = gpu_agrees(@times, {[Inf; 2], [1+2i, 1i]});
results(end + 1) = gpu_agrees(@power, {[1i -2 0], 2}, 'gpu', 1);
results(end + 1) = gpu_agrees(@power, {[-8 8], 1 / 3}, 'gpu', 1);
results(end + 1) = gpu_agrees(@power, {[-8 0.1], 3}, 'gpu', 1);

% What the host alone does, or refuses.
results(end + 1) = gpu_agrees(@plus, {intmax('int64') - 1, int64([0 1 2])}, 'host', true);
results(end + 1) = gpu_agrees(@plus, {int8(1), int16(1)});
results(end + 1) = gpu_agrees(@plus, {1, {2}});
results(end + 1) = gpu_agrees(@plus, {ones([ones(1, 9) 2]), [1 2]}, 'host', true);
results(end + 1) = gpu_agrees(@plus, {[1 2], 'ab'});

shapes = {[1 1], [0 3], [1 3], [4 1], [4 3], [4 1 2], [1 3 2], [4 3 2], [1 1 1 2], [2 2]};
for left = shapes
  for right = shapes
    args = {gpu_sample('double', left{1}), 2 * gpu_sample('double', right{1})};
    for where = {1, 2, [1 2]}
      results(end + 1) = gpu_agrees(@(a, b) a - b, args, 'gpu', where{1});
    end
  end
end

% Large enough for threads to take several elements each, with some left over.
large = gpu_sample('single', [513 257]);
results(end + 1) = gpu_agrees(@(a, b) a .* b + 1, {large, large + 1});
results(end + 1) = gpu_agrees(@(a, b) a .* b + 1, {large, large(1, :)});
printf('%d of %d\n', sum(results), numel(results));  % expect: 465 of 465
