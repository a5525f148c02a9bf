function answer = license(action, feature)
  % TF = license('test', FEATURE)
  % TF = license('checkout', FEATURE)
  %
  % Whether a toolbox is installed, which none is.
  if nargin < 2 || ~any(strcmp(action, {'test', 'checkout'}))
    print_usage();
  end
  answer = ~isempty(ver(feature));
end
