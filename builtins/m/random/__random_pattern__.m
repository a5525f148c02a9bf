function s = __random_pattern__(name, draw, varargin)
  % S = __random_pattern__(NAME, DRAW, ...)
  %
  % The work of sprand and sprandn, with values from the function DRAW.
  if numel(varargin) == 1
    s = zeros(size(varargin{1}));
    positions = find(varargin{1});
  elseif numel(varargin) == 3
    [m, n, density] = varargin{:};
    if ~(isscalar(density) && density >= 0 && density <= 1)
      error('glame:random:density', '%s: DENSITY must be between 0 and 1', name);
    end
    s = zeros(m, n);
    positions = randperm(m * n, round(density * m * n));
  else
    error('Octave:invalid-fun-call', 'Invalid call to %s: give A, or M, N and DENSITY', name);
  end
  s(positions) = draw(size(positions));
end
