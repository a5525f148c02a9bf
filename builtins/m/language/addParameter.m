function addParameter(parser, name, default, varargin)
  % addParameter(P, NAME, DEFAULT)
  % addParameter(P, NAME, DEFAULT, CHECK)
  %
  % Declares to an inputParser an argument that is given as a name and a value.
  if nargin < 3
    print_usage();
  end
  __declare_argument__(parser, 'parameter', name, default, varargin{:});
end
