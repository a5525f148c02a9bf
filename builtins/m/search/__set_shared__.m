function [chosen, where] = __set_shared__(a, b, options)
  % [CHOSEN, WHERE] = __set_shared__(A, B, OPTIONS)
  %
  % The numbers of the distinct rows of A, and for each the number of an equal row of B, or 0.
  chosen = __distinct__(a, options);
  candidates = [0; __distinct__(b, options)];
  if iscolumn(a) && iscolumn(b)
    [~, where] = ismember(a(chosen), b(candidates(2:end, 1)));
  else
    [~, where] = ismember(a(chosen, :), b(candidates(2:end), :), 'rows');
  end
  where = candidates(where(:) + 1);
end
