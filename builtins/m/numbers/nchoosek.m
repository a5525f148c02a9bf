function c = nchoosek(v, k)
  % C = nchoosek(N, K)
  % ROWS = nchoosek(SET, K)
  %
  % The number of ways to choose K of N things, or every choice of K elements of a vector, one to a
  % row.
  if nargin < 2
    print_usage();
  elseif ~isvector(v)
    error('glame:numbers:choice', 'nchoosek: first argument must be a scalar or a vector');
  elseif ~is_count(k)
    error('glame:numbers:choice', 'nchoosek: K must be an integer >= 0');
  end
  if ~isscalar(v) || ~isnumeric(v)
    picks = choices(numel(v), double(k));
    c = reshape(v(picks), size(picks));
  elseif is_count(v) && v >= k
    c = binomial(v, k);
  else
    error('glame:numbers:choice', 'nchoosek: N must be a non-negative integer >= K');
  end
end

function tf = is_count(n)
  tf = isreal(n) && isscalar(n) && n >= 0 && n == fix(n) && isfinite(n);
end

function c = binomial(n, k)
  k = min(k, n - k);
  c = ones(class(k));
  if isinteger(c)
    [exact_limit, overflow] = deal(intmax(class(c)));
  else
    exact_limit = flintmax(class(c));
    overflow = Inf;
  end
  step = c;
  while step <= k && c < overflow
    % Cancelling first keeps every partial product whole, and no larger than the result.
    common = __gcd__(c, step);
    c = (c / common) * ((n - k + step) / (step / common));
    step = step + 1;
  end
  if c >= exact_limit
    warning('Octave:nchoosek:large-output-float', 'nchoosek: possible loss of precision');
  end
end

function picks = choices(n, k)
  picks = zeros(k <= n, 0);
  if k > n
    picks = zeros(0, k);
    return
  end
  % Each row is repeated once for every value that can follow it and still leave room.
  last = 0;
  for column = 1:k
    followers = n - k + column - last;
    parent = reshape(repelem(1:rows(picks), followers), [], 1);
    starts = cumsum(followers) - followers;
    last = last(parent) + (1:numel(parent))' - starts(parent);
    picks = [picks(parent, :), last];
  end
end
