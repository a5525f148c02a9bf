% The short cut for complex and single scalars gives what the functions give, bit for bit.
1;
function text = exactly(x)
  text = sprintf('%s %d %.17g %.17g', class(x), isreal(x), real(x), imag(x));
end

values = {0, -0, 0.1, -3, Inf, NaN, 1e300, 2i, 0.3 - 0.7i, complex(Inf, 1), complex(2, 0), ...
          1e200 + 1e-200i, single(0.1), single(-3e38), single(0), single(2i), true};
differences = 0;
for left = values
  for right = values
    a = left{1};
    b = right{1};
    direct = {a + b, a - b, a * b, a .* b, a / b, a ./ b};
    called = {plus(a, b), minus(a, b), mtimes(a, b), times(a, b), mrdivide(a, b), rdivide(a, b)};
    same = strcmp(cellfun(@exactly, direct, 'UniformOutput', false), ...
                  cellfun(@exactly, called, 'UniformOutput', false));
    differences = differences + nnz(~same);
  end
end
disp(differences)             % expect: 0

z = 1 + 2i;
kept = z;
z = z * 2;
z = z - 4i;
disp(mat2str([kept, z]))      % expect: [1+2i 2+0i]
disp(isreal(z))               % expect: 1
