function __plot_apply__(h, pairs)
  % __plot_apply__(H, PAIRS)
  %
  % Sets properties of one node. Drawing trusts what is stored, so a value of the wrong kind for a
  % property that is drawn is left out.
  if isempty(pairs)
    return;
  end
  type = __plot_node__(h, 'Type');
  if isempty(type)
    return;
  elseif mod(numel(pairs), 2) == 1
    __plot_ignore__('a property with no value');
  end
  defaults = __plot_defaults__(type);
  for k = 2:2:numel(pairs)
    name = lower(pairs{k - 1});
    if ischar(name) && isvarname(name) && name(1) ~= '_'
      apply_one(h, defaults, name, pairs{k});
    else
      __plot_ignore__('a property with no proper name');
    end
  end
end

function apply_one(h, defaults, name, value)
  known = full_name(defaults, name);
  parts = {};
  if strncmp(name, 'default', 7)
    types = strjoin(__plot_defaults__(), '|');
    parts = regexp(name, ['^default(', types, ')(.+)'], 'tokens', 'once');
  end
  if ~isempty(parts) && isfield(__plot_defaults__(parts{1}), parts{2})
    [value, is_valid] = checked(parts{2}, value, __plot_defaults__(parts{1}).(parts{2}));
  elseif ~isempty(known)
    name = known;
    [value, is_valid] = checked(name, value, defaults.(name));
  else
    apply_undrawn(h, name, value);
    return;
  end
  if is_valid
    __plot_put__(h, name, value);
  else
    __plot_ignore__(['a value of the property ', name]);
  end
end

function name = full_name(defaults, name)
  % A name may be cut short, as in 'linew'.
  if ~isfield(defaults, name)
    names = fieldnames(defaults);
    names = names(strncmp(names, name, numel(name)));
    name = '';
    if isscalar(names)
      name = names{1};
    end
  end
end

function apply_undrawn(h, name, value)
  if any(strcmp(name, {'title', 'xlabel', 'ylabel', 'zlabel', 'legend', 'colorbar', 'label', ...
                       'parent'}))
    return;  % ax.Title.String = ... writes the same handle back
  elseif any(strcmp(name, {'currentfigure', 'currentaxes'})) && ~(isscalar(value) && isreal(value))
    return;
  elseif ~any(strcmp(name, {'tag', 'userdata', 'numbertitle', 'currentfigure', 'currentaxes'}))
    __plot_ignore__(['the property ', name]);
    if __plot_is_handle__(value)
      return;  % ax.XAxis must go on reading as a handle, not as its number
    end
  end
  __plot_put__(h, name, value);
end

function [value, is_valid] = checked(name, value, default)
  is_numbers = isnumeric(value) || islogical(value);
  if strcmp(name, 'string') || strcmp(name(2:end), 'ticklabel')
    is_valid = is_numbers || ischar(value) || iscell(value);
  elseif numel(name) >= 5 && strcmp(name(end - 4:end), 'color')
    is_valid = ischar(value) && any(strcmpi(value, {'none', 'auto', 'flat', 'interp'}));
    if ~is_valid
      value = __plot_colour__(value);
      is_valid = ~isempty(value);
    end
  elseif ischar(default)
    if is_numbers && isscalar(value) && any(strcmp(default, {'on', 'off'}))
      value = {'off', 'on'}{1 + (value ~= 0)};
    end
    is_valid = ischar(value) && rows(value) <= 1;
    if is_valid && ~any(strcmp(name, {'displayname', 'name'}))
      value = lower(value);
    end
  else
    is_valid = is_numbers && has_right_size(name, value, default);
    if is_valid
      value = real(double(value));
    end
  end
end

function tf = has_right_size(name, value, default)
  if any(strcmp(name, {'colororder', 'colormap'}))
    tf = columns(value) == 3 && rows(value) > 0;
  elseif strcmp(name, 'position')
    tf = (numel(default) == 3 && any(numel(value) == [2, 3])) ...
         || (numel(default) ~= 3 && numel(value) == 4);
  elseif isempty(default) || strcmp(name, 'sizedata') || strcmp(name(2:end), 'tick')
    tf = true;
  else
    tf = numel(value) == numel(default) && ~any(isnan(value(:)));
  end
end
