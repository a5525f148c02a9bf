function y = beta(a, b)
  % Y = beta(A, B)
  %
  % gamma(A) .* gamma(B) ./ gamma(A + B), without overflow.
  narginchk(2, 2);
  y = real(exp(betaln(a, b)));
end
