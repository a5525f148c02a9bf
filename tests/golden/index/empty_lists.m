% Assigning to a field of every element adds the field even when there is no element.
s = struct('a', {});
[s.b] = deal(1);
printf('%s %s\n', strjoin(fieldnames(s)', ','), mat2str(size(s)))  % expect: a,b [0 0]
t = struct('a', {1, 2});
[t([]).b] = deal(1);
printf('%s %s\n', strjoin(fieldnames(t)', ','), mat2str(size(t)))  % expect: a,b [1 2]

% Dealing to no cells changes nothing.
c = {4, 5};
[c{[false false]}] = deal(0);
disp(mat2str([c{:}]))  % expect: [4 5]
