function order = symamd(s, ~)
  % P = symamd(S)
  % P = symamd(S, KNOBS)
  %
  % A minimum degree ordering, which tends to leave more zeros in the factors of S(P, P). Degrees
  % are exact, so there is nothing for KNOBS to tune.
  if nargin < 1
    print_usage();
  end
  linked = __graph__('symamd', s);
  degrees = sum(linked, 1);
  order = zeros(1, rows(s));
  for k = 1:rows(s)
    [~, node] = min(degrees);
    neighbours = find(linked(:, node));
    linked(neighbours, neighbours) = ~eye(numel(neighbours));
    linked(node, neighbours) = false;
    degrees(neighbours) = sum(linked(:, neighbours), 1);
    degrees(node) = Inf;
    order(k) = node;
  end
end
