% inputParser lists what was given first, and then the defaults.
p = inputParser;
p.addRequired('r');
p.addOptional('z', 1);
p.addParameter('y', 1, @isnumeric);
p.addParameter('c', 1);
p.addParameter('a', 1);
p.parse(1, 2, 'y', 2);
disp(strjoin(fieldnames(p.Results)', ' '))   % expect: r z y a c
disp(strjoin(p.UsingDefaults, ' '))          % expect: a c
try
  p.parse(1, 2, 'y', 'text');
catch err
  disp(err.message)                          % expect: failed validation of Y. Checked with "isnumeric"
end
