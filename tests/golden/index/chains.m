% Targets of several steps, and targets that take several values.
s(3).a{2}(2, 2) = 5;
show(size(s), s(3).a)  % expect: double 1x2 1 3; cell 1x2 {double 0x0} {double 2x2 0 0 0 5}
t = s; t(3).a{2}(1) = 1;
show(s(3).a{2}, t(3).a{2})  % expect: double 2x2 0 0 0 5; double 2x2 1 0 0 5
u.p.q.r = 1; u.p.q.r(end + 1) = 2; u.p.list{2}.name = 'x';
show(u)
% expect: struct 1x1 p=<struct 1x1 q=<struct 1x1 r=<double 1x2 1 2>> list=<cell 1x2 {double 0x0} {struct 1x1 name=<char 1x1 'x'>}>>
u.p.q.r(1) = [];
show(u.p.q)  % expect: struct 1x1 r=<double 1x1 2>
h.text = []; h.text(1:2) = 'ab';
show(h.text)  % expect: char 1x2 'ab'
c = {1}; c{2} = c; c{2}{1}(2) = 7;
show(c)  % expect: cell 1x2 {double 1x1 1} {cell 1x1 {double 1x2 1 7}}
r = struct('a', {1, 2}); r(4).b = 3;
show(r)
% expect: struct 1x4 a=<double 1x1 1> a=<double 1x1 2> a=<double 0x0> a=<double 0x0> b=<double 0x0> b=<double 0x0> b=<double 0x0> b=<double 1x1 3>
[r.a] = deal(5, 6, 7, 8); [r(2:3).b] = deal('x', 'y');
show([r.a], [r.b] + 0)  % expect: double 1x4 5 6 7 8; double 1x3 120 121 3
[parts{1:2}] = size(ones(2, 3)); [records(1:2).n] = deal(1, 2);
show(parts, records)
% expect: cell 1x2 {double 1x1 2} {double 1x1 3}; struct 1x2 n=<double 1x1 1> n=<double 1x1 2>
m = containers.Map(); m('k') = struct('v', [1 2]);
m('k').v(3) = 9;
show(m('k'))  % expect: struct 1x1 v=<double 1x3 1 2 9>
