function p = polyreduce(p)
  % P = polyreduce(P)
  %
  % A polynomial without its leading zeros.
  if nargin < 1
    print_usage();
  elseif ~isvector(p) || isempty(p)
    error('glame:poly:vector', 'polyreduce: P must be a non-empty vector');
  end
  p = p(min([find(p ~= 0, 1), numel(p)]):end);
end
