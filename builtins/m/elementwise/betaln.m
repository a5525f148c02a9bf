function y = betaln(a, b)
  % Y = betaln(A, B)
  %
  % The logarithm of the beta function.
  narginchk(2, 2);
  y = gammaln(a) + gammaln(b) - gammaln(a + b);
end
