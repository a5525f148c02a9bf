function linked = __graph__(caller, s)
  % LINKED = __graph__(CALLER, S)
  %
  % The undirected graph of a square matrix, as a logical matrix with a false diagonal.
  if ~issquare(s) || ~(isnumeric(s) || islogical(s))
    error('glame:shape:size', '%s: S must be a square matrix', caller);
  end
  linked = s ~= 0 | s.' ~= 0;
  linked(1:rows(s) + 1:end) = false;
end
