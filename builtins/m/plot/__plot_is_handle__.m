function tf = __plot_is_handle__(value)
  % TF = __plot_is_handle__(VALUE)
  %
  % Whether VALUE holds the numbers of axes or plots, alive or not, and so is not data.
  tf = isa(value, 'double') && isreal(value) && ~isempty(value) && value(1) < 0 ...
       && all(mod(-value(:), 1) == 2 ^ -13);
end
