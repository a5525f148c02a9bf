% The tokens of a pattern that has no groups.
disp(mat2str(size(regexp('ab', 'ab', 'tokens', 'once'))))  % expect: [0 0]
disp(mat2str(size(regexp('ab', 'ab', 'tokens'){1})))       % expect: [1 0]
