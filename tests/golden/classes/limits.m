deep = {};
twin = {};
for k = 1:200000
  deep = {deep, 1};
  twin = {twin, 1};
end
disp(isequal(deep, twin))  % expect: 1
disp(sizeof(deep))  % expect: 1600000
assert(deep, twin);
disp(isequal(deep, twin{1}))  % expect: 0

% Maps that hold themselves still compare in finite time.
a = containers.Map();
b = containers.Map();
a('self') = a;
b('self') = b;
disp(isequal(a, b))  % expect: 1
b('x') = 1;
disp(isequal(a, b))  % expect: 0

disp([isstr('a'), istable(1), isequalwithequalnans(NaN, NaN)])  % expect:   1  0  1
disp(iscomplex(cast(1, 'like', 1i)))  % expect: 1
disp(strjoin(properties(MException('a:b', 'c'))', ' '))  % expect: message identifier stack
try, double({1}); catch err, disp(err.message); end  % expect: double: invalid conversion from cell to double
try, int8(1i); catch err, disp(err.identifier); end  % expect: glame:class:convert
try, single(@sin); catch err, disp(err.identifier); end  % expect: glame:class:convert
try, cast(1, 'cell'); catch err, disp(err.identifier); end  % expect: glame:class:convert
try, typecast(uint8(1:3), 'single'); catch err, disp(err.identifier); end  % expect: glame:class:convert
try, typecast(uint8(2), 'logical'); catch err, disp(err.identifier); end  % expect: glame:class:convert
try, logical(NaN); catch, disp('refused'); end  % expect: refused
