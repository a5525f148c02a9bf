function tf = isprime(x)
  % TF = isprime(X)
  %
  % Whether each whole number in X is prime, whatever its sign. A complex X holds Gaussian integers.
  if nargin < 1
    print_usage();
  elseif ~(isnumeric(x) || islogical(x)) || any(x(:) ~= fix(x(:)))
    error('glame:numbers:integer', 'isprime: X contains non-integer entries');
  elseif isreal(x)
    tf = __isprime__(x);
    return
  end
  a = abs(double(real(x)));
  b = abs(double(imag(x)));
  on_axis = a == 0 | b == 0;
  tf = __isprime__(a .^ 2 + b .^ 2) | (on_axis & __isprime__(a + b) & mod(a + b, 4) == 3);
end
