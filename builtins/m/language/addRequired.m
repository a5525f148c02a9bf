function addRequired(parser, name, varargin)
  % addRequired(P, NAME)
  % addRequired(P, NAME, CHECK)
  %
  % Declares to an inputParser an argument that must be given. CHECK(X) returns false or fails
  % for a bad value.
  if nargin < 2
    print_usage();
  end
  __declare_argument__(parser, 'required', name, [], varargin{:});
end
