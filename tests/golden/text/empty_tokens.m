% The tokens of a pattern that has no groups.
disp(mat2str(size(regexp('ab', 'ab', 'tokens', 'once'))))  % expect: [0 0]
disp(mat2str(size(regexp('ab', 'ab', 'tokens'){1})))       % expect: [1 0]

% Named groups are fields even when nothing matches.
names = regexp('a', '(?<digit>\d)', 'names');
printf('%s %s\n', fieldnames(names){1}, mat2str(size(names)))  % expect: digit [0 0]
