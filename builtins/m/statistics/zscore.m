function [z, mu, sigma] = zscore(x, weighting, varargin)
  % [Z, MU, SIGMA] = zscore(X)
  % [Z, MU, SIGMA] = zscore(X, WEIGHTING, DIM)
  %
  % X less its mean along DIM, over its standard deviation, weighted as by std. Constant data
  % give 0.
  narginchk(1, 3);
  if nargin < 2
    weighting = 0;
  end
  dim = __dimension__('zscore', x, varargin{:});
  mu = mean(x, dim);
  sigma = std(x, weighting, dim);
  z = center(x, dim) ./ (sigma + (sigma == 0));
end
