function order = symrcm(s)
  % P = symrcm(S)
  %
  % The reverse Cuthill-McKee ordering, which tends to give S(P, P) a narrow band.
  if nargin < 1
    print_usage();
  end
  linked = __graph__('symrcm', s);
  order = zeros(1, 0);
  if isempty(s)
    return
  end
  [~, by_degree] = sort(sum(linked, 1));
  linked = linked(by_degree, by_degree);
  waiting = true(1, rows(s));
  while any(waiting)
    % The last node that a search reaches lies at an edge of the graph, where a search should start.
    component = breadth_first(linked, breadth_first(linked, find(waiting, 1))(end));
    waiting(component) = false;
    order = [order, component];
  end
  order = by_degree(flip(order));
end

function queue = breadth_first(linked, start)
  queue = start;
  unseen = true(rows(linked), 1);
  unseen(start) = false;
  next = 1;
  while next <= numel(queue)
    found = find(linked(:, queue(next)) & unseen).';
    unseen(found) = false;
    queue = [queue, found];
    next = next + 1;
  end
end
