function blocks = mat2cell(a, varargin)
  % C = mat2cell(A, HEIGHTS)
  % C = mat2cell(A, HEIGHTS, WIDTHS, ...)
  %
  % A cut into blocks, in a cell array. Each vector gives the blocks' lengths along one dimension.
  if nargin < 2
    print_usage();
  end
  count = max(ndims(a), numel(varargin));
  ranges = cell(1, count);
  for dim = 1:count
    if dim <= numel(varargin)
      ranges{dim} = cut(size(a, dim), varargin{dim}, dim);
    else
      ranges{dim} = {':'};
    end
  end
  counts = cellfun('numel', ranges);
  blocks = cell(counts);
  subscripts = cell(1, count);
  for k = 1:numel(blocks)
    rest = k - 1;
    for dim = 1:count
      subscripts{dim} = ranges{dim}{mod(rest, counts(dim)) + 1};
      rest = floor(rest / counts(dim));
    end
    blocks{k} = a(subscripts{:});
  end
end

function ranges = cut(total, lengths, dim)
  if ~isreal(lengths) || any(lengths(:) < 0 | lengths(:) ~= fix(lengths(:)))
    error('glame:cell:blocks', 'mat2cell: block lengths must be whole numbers, not negative');
  end
  edges = cumsum([0; double(lengths(:))]);
  if edges(end) ~= total
    error('glame:cell:blocks', 'mat2cell: mismatch on dimension %d (%d != %d)', ...
          dim, total, edges(end));
  end
  ranges = cell(1, numel(lengths));
  for k = 1:numel(lengths)
    ranges{k} = edges(k) + 1:edges(k + 1);
  end
end
