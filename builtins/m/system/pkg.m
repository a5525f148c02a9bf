function pkg(action, varargin)
  % pkg load NAME ...
  %
  % glame has no packages. Loading one warns and goes on, since a script may need nothing from it.
  if nargin < 2 || ~any(strcmp(action, {'load', 'unload'}))
    error('glame:unsupported', 'pkg: packages are not supported');
  elseif strcmp(action, 'load')
    warning('glame:pkg:unavailable', 'pkg: glame has no packages, so %s was not loaded', ...
            strjoin(varargin, ', '));
  end
end
