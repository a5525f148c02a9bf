function y = filter2(b, x, shape)
  % Y = filter2(B, X)
  % Y = filter2(B, X, SHAPE)
  %
  % Correlates X with the stencil B. SHAPE is as for conv2, but 'same' by default.
  if nargin < 2
    print_usage();
  elseif nargin < 3
    shape = 'same';
  end
  y = conv2(x, b(end:-1:1, end:-1:1), shape);
end
