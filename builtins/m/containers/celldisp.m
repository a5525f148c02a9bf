function celldisp(c, name)
  % celldisp(C)
  % celldisp(C, NAME)
  %
  % Prints each element of the cell C under its subscripts, and those of cells inside it.
  if nargin < 1
    print_usage();
  elseif ~iscell(c)
    error('glame:arg:type', 'celldisp: C must be a cell array');
  elseif nargin < 2
    name = inputname(1);
  end
  for k = 1:numel(c)
    label = sprintf('%s{%s}', name, subscripts(c, k));
    if iscell(c{k})
      celldisp(c{k}, label);
    else
      printf('%s = \n\n', label);
      disp(c{k});
      printf('\n');
    end
  end
end

function text = subscripts(c, k)
  place = {k};
  if ~isvector(c)
    [place{1:ndims(c)}] = ind2sub(size(c), k);
  end
  text = sprintf('%d,', place{:})(1:end - 1);
end
