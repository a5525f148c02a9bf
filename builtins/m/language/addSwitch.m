function addSwitch(parser, name)
  % addSwitch(P, NAME)
  %
  % Declares to an inputParser a flag that is true when its name is among the arguments.
  if nargin < 2
    print_usage();
  end
  __declare_argument__(parser, 'switch', name, false);
end
