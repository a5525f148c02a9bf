% The count, end points and class of a range.
show(1:4)  % expect: double [1 4] [1 2 3 4]
show(5:-2:0)  % expect: double [1 3] [5 3 1]
show(4:3)  % expect: double [1 0] []
show(1:0:5)  % expect: double [1 0] []
show([]:3)  % expect: double [1 0] []
show(1:NaN)  % expect: double [1 1] NaN
show(0:Inf:5)  % expect: double [1 1] 0
show(1 ./ (-0:1))  % expect: double [1 2] [-Inf 1]
show([numel(0:0.1:0.3), numel(0:0.1:0.7), numel(1:-0.1:0.3), numel(0:3 - 16 * eps)])
% expect: double [1 4] [4 8 8 3]
r = 0:0.1:0.3;
show(r(end) == 0.3)  % expect: logical [1 1] true
show((2^31 - 1:2^31 + 1) - 2^31)  % expect: double [1 3] [-1 0 1]
show(single(0):0.25:1)  % expect: single [1 5] [0 0.25 0.5 0.75 1]
show(int8(5):-2:1)  % expect: int8 [1 3] [5 3 1]
show(uint8(3):-1:0)  % expect: uint8 [1 4] [3 2 1 0]
show(intmax('int64') - 1:intmax('int64'))
% expect: int64 [1 2] [9223372036854775806 9223372036854775807]
show(double('a':2:'e'))  % expect: double [1 3] [97 99 101]
show(ischar('a':'c'))  % expect: logical [1 1] true
show(colon(1, 3))  % expect: double [1 3] [1 2 3]
show(colon(1, 3, 8))  % expect: double [1 3] [1 4 7]
