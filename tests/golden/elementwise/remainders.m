% Remainders, integer division and bits.
show(mod([5 -5 5 -5], [3 3 -3 -3]))  % expect: double [1 4] [2 1 -1 -2]
show(rem([5 -5 5 -5], [3 3 -3 -3]))  % expect: double [1 4] [2 -2 2 -2]
show(mod([5 0 Inf], 0))  % expect: double [1 3] [5 0 Inf]
show(rem(5, 0))  % expect: double [1 1] NaN
show(mod([0.3 0.9 1], 0.1))  % expect: double [1 3] [0 0 0]
show(rem(0.3, 0.1))  % expect: double [1 1] 0
show(mod(single(5.5), [2; 4]))  % expect: single [2 1] [1.5 1.5]
show(mod(1:10, 4))  % expect: double [1 10] [1 2 3 0 1 2 3 0 1 2]
show(mod(int8([-128 -7 7]), int8([-1 3 -3])))  % expect: int8 [1 3] [0 2 -2]
show(rem(int8([-128 -7 7]), int8([-1 3 0])))  % expect: int8 [1 3] [0 -1 0]
show(mod(intmax('uint64'), 10))  % expect: uint64 [1 1] [5]
show(mod(uint8(200), 7))  % expect: uint8 [1 1] [4]
show(idivide(int8([-7 7]), int8(2)))  % expect: int8 [1 2] [-3 3]
show(idivide(int8([-7 7]), int8(2), 'floor'))  % expect: int8 [1 2] [-4 3]
show(idivide(int8([-7 7]), int8(2), 'ceil'))  % expect: int8 [1 2] [-3 4]
show(idivide(int8([-7 7]), int8(2), 'round'))  % expect: int8 [1 2] [-4 4]
show(idivide(intmax('int64'), int64(2)))  % expect: int64 [1 1] [4611686018427387903]
show(bitand([12 2^52 + 1], [10 3]))  % expect: double [1 2] [8 1]
show(bitor(uint8(12), [10 3]))  % expect: uint8 [1 2] [14 15]
show(bitxor([true false], true))  % expect: logical [1 2] [false true]
show(bitand(int8(-1), int8(5)))  % expect: int8 [1 1] [5]
show(bitshift(10, [-2 2]))  % expect: double [1 2] [2 40]
show(bitshift(uint8(255), [1 -4 8]))  % expect: uint8 [1 3] [254 15 0]
show(bitshift(int8(-8), -1))  % expect: int8 [1 1] [-4]
show(bitshift(10, 2, 3))  % expect: double [1 1] 0
show(bitcmp(uint8(5)))  % expect: uint8 [1 1] [250]
show(bitcmp(int8(5)))  % expect: int8 [1 1] [-6]
show(flintmax - bitcmp(5))  % expect: double [1 1] 6
try, mod(int8(1), int16(1)); catch err, disp(err.message); end
% expect: mod: cannot combine int8 and int16
try, mod(1i, 2); catch err, disp(err.message); end  % expect: mod: not defined for complex numbers
try, rem([1 2], [1 2 3]); catch err, disp(err.message); end
% expect: rem: nonconformant arguments (op1 is 1x2, op2 is 1x3)
