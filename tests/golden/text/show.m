function show(varargin)
% Prints its arguments on one line, with the class and size of each.
  texts = cellfun(@describe, varargin, 'UniformOutput', false);
  printf('%s\n', strtrim(sprintf('%s ', texts{:})));
end

function text = describe(x)
  dims = sprintf('%dx', size(x))(1:end - 1);
  if ischar(x) && rows(x) == 1
    text = ['<', x, '>'];
  elseif ischar(x)
    text = ['char', dims];
    for i = 1:rows(x)
      text = [text, '<', x(i, :), '>'];
    end
  elseif iscell(x)
    items = cellfun(@(item) [describe(item), ','], x, 'UniformOutput', false);
    text = [dims, '{', items{:}, '}'];
  elseif isstruct(x)
    text = ['struct', dims, describe(fieldnames(x)), describe(struct2cell(x)(:))];
  else
    text = [class(x), dims, mat2str(x(:).' + 0)];
  end
end
