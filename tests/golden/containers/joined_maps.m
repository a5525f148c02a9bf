% Joining maps makes a new one, in which later values win.
first = containers.Map('a', 1);
both = [first; containers.Map({'b', 'a'}, {2, 3})];
disp(strjoin(keys(both), ' '))          % expect: a b
disp(mat2str(cell2mat(values(both))))   % expect: [3 2]
disp(both.ValueType)                    % expect: double
disp(first('a'))                        % expect: 1

mixed = vertcat(containers.Map(), containers.Map(1, 'x'), containers.Map(2, 5));
printf('%s %s %d\n', mixed.KeyType, mixed.ValueType, mixed.Count)  % expect: double any 2
try, [first; mixed]; catch err, disp(err.identifier); end          % expect: glame:map:type
try, [first; 1]; catch err, disp(strtok(err.message)); end         % expect: concatenation
