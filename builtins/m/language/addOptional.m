function addOptional(parser, name, default, varargin)
  % addOptional(P, NAME, DEFAULT)
  % addOptional(P, NAME, DEFAULT, CHECK)
  %
  % Declares to an inputParser a positional argument that may be left out.
  if nargin < 3
    print_usage();
  end
  __declare_argument__(parser, 'optional', name, default, varargin{:});
end
