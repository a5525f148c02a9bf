function [s, order] = orderfields(s, model)
  % [S, P] = orderfields(S)
  % [S, P] = orderfields(S, MODEL)
  %
  % The struct with its fields sorted, or in the order of MODEL: a struct, a cell array of names
  % or a permutation. P is the permutation that was applied.
  if nargin < 1
    print_usage();
  elseif ~isstruct(s)
    error('glame:struct:order', 'orderfields: S must be a struct');
  end
  names = fieldnames(s);
  if nargin == 1
    [~, order] = sort(names);
  else
    order = order_of(names, model);
  end
  order = order(:);
  values = reshape(struct2cell(s), numel(names), numel(s));
  s = reshape(cell2struct(values(order, :), names(order), 1), size(s));
end

function order = order_of(names, model)
  if isstruct(model)
    model = fieldnames(model);
  end
  if iscellstr(model)
    [~, order] = ismember(model, names);
  else
    order = model;
  end
  if ~isnumeric(order) || ~isequal(sort(order(:)), (1:numel(names))')
    error('glame:struct:order', 'orderfields: MODEL does not match the fields of the struct');
  end
end
