function Y = pagepinv(X, varargin)
  % Y = pagepinv(X)
  % Y = pagepinv(X, TOL)
  %
  % The pseudoinverse of each page of X, with TOL as for pinv.
  Y = __each_page__(@(A) pinv(A, varargin{:}), X);
end
