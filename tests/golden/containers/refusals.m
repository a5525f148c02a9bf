try, struct('a'); catch err, disp(err.identifier); end  % expect: glame:struct:pairs
try, struct('a', {1, 2}, 'b', {1, 2, 3}); catch err, disp(err.identifier); end  % expect: glame:struct:size
try, rmfield(struct('a', 1), 'b'); catch err, disp(err.identifier); end  % expect: glame:struct:field
try, orderfields(struct('a', 1), {'b'}); catch err, disp(err.identifier); end  % expect: glame:struct:order
try, cell2struct({1; 2}, {'a'}); catch err, disp(err.identifier); end  % expect: glame:struct:size
try, cell2mat({1, 'a'}); catch err, disp(err.identifier); end  % expect: glame:cell:mixed
try, mat2cell(1:4, 1, [1 2]); catch err, disp(err.identifier); end  % expect: glame:cell:blocks
try, [a, b] = deal(1, 2, 3); catch err, disp(err.identifier); end  % expect: glame:deal:count
try, subsref(1, struct('type', 'x', 'subs', 1)); catch err, disp(err.identifier); end  % expect: glame:subs:step
try, cellfun(@sin, 1); catch err, disp(err.identifier); end  % expect: glame:apply:input
try, cellfun(@sin, {1}, 'bogus', 1); catch err, disp(err.identifier); end  % expect: glame:apply:option
try, cellfun(@plus, {1, 2}, {1, 2, 3}); catch err, disp(err.identifier); end  % expect: Octave:invalid-input-arg
try, arrayfun(@(x) [x x], 1); catch err, disp(err.identifier); end  % expect: Octave:invalid-fun-call
try, cellfun(@(x) x, {1, {1}}); catch err, disp(err.identifier); end  % expect: Octave:invalid-fun-call
m = containers.Map();
try, m.Count = 3; catch err, disp(err.identifier); end  % expect: glame:map:property
try, m{1}; catch err, disp(err.identifier); end  % expect: glame:map:index
try, containers.Map('KeyType', 'cell'); catch err, disp(err.identifier); end  % expect: glame:map:type
