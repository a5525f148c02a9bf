function order = colamd(s, ~)
  % P = colamd(S)
  % P = colamd(S, KNOBS)
  %
  % A minimum degree ordering of columns, which tends to leave more zeros in the factors of S(:, P).
  if nargin < 1
    print_usage();
  end
  pattern = double(s ~= 0);
  order = symamd(pattern' * pattern);
end
