% Comparisons, logical operators, conditions and switch.
show([1 2 3] < [2; 3])  % expect: logical [2 3] [true true false true false false]
show([1 NaN] >= [1 NaN])  % expect: logical [1 2] [true false]
show([1 NaN] ~= [1 NaN])  % expect: logical [1 2] [false true]
show('abc' == 'abd')  % expect: logical [1 3] [true true false]
show('abc' > 'b')  % expect: logical [1 3] [false false true]
show(uint8([1 200]) <= 'a')  % expect: logical [1 2] [true false]
show(single(0.1) == 0.1)  % expect: logical [1 1] true
show([1i 2 -3] < 2i)  % expect: logical [1 3] [true true false]
show([1i -1i] > complex(1, 0))  % expect: logical [1 2] [true false]
show(-1 < 1i)  % expect: logical [1 1] true
show([1 0 2] & [1; 0])  % expect: logical [2 3] [true false false false true false]
show([0 1i] | false)  % expect: logical [1 2] [false true]
show(~[0 2 -1])  % expect: logical [1 3] [true false false]
show(~zeros(0, 3))  % expect: logical [0 3] []
show([eq(1, 1), ne(1, 1), lt(1, 2), le(2, 2), gt(1, 2), ge(1, 2)])
% expect: logical [1 6] [true false true true false false]
show([and(1, 1, 0), or(0, 0, 1), not(3), xor(1, 1, 1)])
% expect: logical [1 4] [false true false true]
show(xor([1 0], [2; 0]))  % expect: logical [2 2] [false true true false]
show([@sin == @sin, @sin == @cos, @sin ~= @cos])  % expect: logical [1 3] [true false true]
show([[] || 1, [1 1] && 1, [1 0] || 0, int8(2) && 1i])
% expect: logical [1 4] [true true false true]
switch 'abc', case 'ab', disp(1); case {'x', 'abc'}, disp(2); end  % expect: 2
switch int8(2), case {1, 3}, disp(1); case 2, disp(2); end  % expect: 2
switch [], case 0, disp(1); case '', disp(2); end  % expect: 2
switch 1, case [1 1], disp(1); otherwise, disp(2); end  % expect: 2
