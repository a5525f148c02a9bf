% Asks for a few large kernels, which between them use every scalar definition, action and layout.
1;

function y = branching(x, n)
  y = 0;
  for k = 1:n
    if x > k && ~isnan(x)
      y = y + sqrt(x);
    end
  end
  if y < 0
    error('never');
  end
end

warning('error', 'glame:gpu:round-trip');
for class_name = {'single', 'double'}
  x = gpuArray(cast([0.25 0.5; 0.75 1], class_name{1}));
  for z = {x, complex(x, x)}
    z = z{1};
    y = abs(z) + real(z) + imag(z) + angle(z) + conj(z) + sign(z) + floor(z) + ceil(z) + fix(z) + ...
        round(z) + sqrt(z) + exp(z) + expm1(z) + log(z) + log2(z) + log10(z) + log1p(z) + ...
        isnan(z) + isinf(z) + isfinite(z) + isna(z) + signbit(z);
    y = sin(z) + cos(z) + tan(z) + asin(z) + acos(z) + atan(z) + sinh(z) + cosh(z) + tanh(z) + ...
        asinh(z) + acosh(z + 1) + atanh(z) - z .^ z .* x ./ z + max(z, x) + min(z, 2) + ...
        (z == x) + xor(z, z ~= 1 & z | x);
  end
  y = cbrt(x) + gamma(x) + gammaln(x) + erf(x) + erfc(x) + erfcx(x) + erfinv(x) + erfcinv(x) + ...
      eps(x) + mod(x, 2) + rem(x, 2) + atan2(x, [1 2]) + hypot(x, [1; 2]) + (x < 1) + (x >= 1);
  y = arrayfun(@branching, x, 3);
end
y = double(int8(x)) + double(uint16(x) + 1) + single(int64(x)) + double(uint64(x)) + single(z);
y = ones(2^17, 1, 'gpuArray') .* gpuArray(2) > 0;

% One of each kernel that moves, reduces or searches.
z = complex(ones(8, 'gpuArray'), 1);
y = {z', z([2 1], :), max(z), cumsum(z), ifft(z, 'symmetric'), rand(2, 'gpuArray')};
[i, j] = find(z);
