disp(mat2str(double(factor(uint64(4294967291) * uint64(4294967279)))))  % expect: [4294967279 4294967291]
disp(mat2str(isprime(intmax('uint64') - 58)))  % expect: true
disp(mat2str(gcd(2 ^ 70, 3 * 2 ^ 65) == 2 ^ 65))  % expect: true
try, gcd(1.5, 2); catch err, disp(err.identifier); end  % expect: glame:numbers:integer
try, factor(2 ^ 60); catch err, disp(err.identifier); end  % expect: glame:numbers:range
try, primes(Inf); catch err, disp(err.identifier); end  % expect: glame:numbers:range
try, nchoosek(3, 5); catch err, disp(err.identifier); end  % expect: glame:numbers:choice
try, factorial(-1); catch err, disp(err.identifier); end  % expect: glame:numbers:integer
