function [q, calls] = quadl(varargin)
  % Q = quadl(F, A, B)
  % [Q, CALLS] = quadl(F, A, B, TOL, TRACE, ...)
  %
  % The same as quadv.
  [q, calls] = quadv(varargin{:});
end
