function y = rescale(x, varargin)
  % Y = rescale(X)
  % Y = rescale(X, LOW, HIGH)
  % Y = rescale(..., 'InputMin', A, 'InputMax', B)
  %
  % X mapped linearly onto LOW to HIGH, by default 0 to 1, after it is clipped to A and B.
  if nargin < 1
    print_usage();
  end
  [low, high] = deal(0, 1);
  if numel(varargin) > 1 && ~ischar(varargin{1})
    [low, high] = varargin{1:2};
    varargin(1:2) = [];
  end
  if ~isfloat(x)
    x = double(x);
  end
  options = __set_fields__('rescale', {}, varargin);
  least = optimget(options, 'InputMin', min(x(:)));
  most = optimget(options, 'InputMax', max(x(:)));
  span = most - least;
  y = low + (min(max(x, least), most) - least) ./ (span + (span == 0)) .* (high - low);
  y(isnan(x)) = NaN;
end
