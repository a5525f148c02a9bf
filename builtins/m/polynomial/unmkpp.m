function [breaks, coefs, pieces, order, dim] = unmkpp(pp)
  % [BREAKS, COEFS, PIECES, ORDER, D] = unmkpp(PP)
  %
  % The parts of a piecewise polynomial.
  if nargin < 1
    print_usage();
  elseif ~isstruct(pp) || ~isfield(pp, 'form') || ~strcmp(pp.form, 'pp')
    error('glame:poly:form', 'unmkpp: PP must be a piecewise polynomial structure');
  end
  breaks = pp.breaks;
  coefs = pp.coefs;
  pieces = pp.pieces;
  order = pp.order;
  dim = pp.dim;
end
