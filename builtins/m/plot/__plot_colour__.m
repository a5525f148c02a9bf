function colour = __plot_colour__(value)
  % COLOUR = __plot_colour__(VALUE)
  %
  % The red, green and blue of a letter, name, "#RRGGBB" or row; [] for anything else.
  colour = [];
  if isnumeric(value) && isreal(value) && any(numel(value) == [3, 4])
    colour = min(max(double(value(1:3)(:).'), 0), 1);
  elseif ischar(value) && ~isempty(regexp(value, '^#[0-9a-fA-F]{6}$', 'once'))
    colour = sscanf(value(2:end), '%2x').' / 255;
  elseif ischar(value)
    names = {'black', 'blue', 'green', 'cyan', 'red', 'magenta', 'yellow', 'white'};
    bits = find(strcmpi(value, names) | strcmp(value, num2cell('kbgcrmyw'))) - 1;
    if ~isempty(bits)
      colour = mod(floor(bits ./ [4, 2, 1]), 2);
    end
  end
end
