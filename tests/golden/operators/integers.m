% Integers round and saturate, and the 64-bit classes stay exact.
show(int8([100 -100]) + int8([100 -100]))  % expect: int8 [1 2] [127 -128]
show(uint8([3 200]) - 5)  % expect: uint8 [1 2] [0 195]
show(int16([-32768 32767 -1 0]) - int16([1 -1 -32768 -32768]))
% expect: int16 [1 4] [-32768 32767 32767 32767]
show(uint32([1 4e9]) + uint32(1e9))  % expect: uint32 [1 2] [1000000001 4294967295]
show(uint64([1 5]) - uint64(3))  % expect: uint64 [1 2] [0 2]
show(uint8(200) * [0.5 2 NaN])  % expect: uint8 [1 3] [100 255 0]
show(int8([7 -7 5 0 -128]) ./ int8([2 2 0 0 -1]))  % expect: int8 [1 5] [4 -4 127 0 127]
show(-int8([-128 5]))  % expect: int8 [1 2] [127 -5]
show(10 ./ int16([3 4]))  % expect: int16 [1 2] [3 3]
show(int32(16777217) + single(1))  % expect: int32 [1 1] [16777218]
show(intmax('int32') * intmax('int32'))  % expect: int32 [1 1] [2147483647]
show(int8([2 1 -1 0]) .^ int8(-1))  % expect: int8 [1 4] [0 1 -1 0]
show(int8(3) .^ [2 5 0.5])  % expect: int8 [1 3] [9 127 2]
show(2.5 ^ int8(2))  % expect: int8 [1 1] [6]
show(uint8(5) + true + 'a')  % expect: uint8 [1 1] [103]
big = int64(2) ^ 53 + 1;
show(big + [1 -1 2])  % expect: int64 [1 3] [9007199254740994 9007199254740992 9007199254740995]
show(big * [3 1.5 -1e9])
% expect: int64 [1 3] [27021597764222979 13510798882111490 -9223372036854775808]
show(big ./ [3 2.5 0])
% expect: int64 [1 3] [3002399751580331 3602879701896397 9223372036854775807]
show(big / int64(2))  % expect: int64 [1 1] [4503599627370497]
show(int64(3) ^ 39)  % expect: int64 [1 1] [4052555153018976267]
show(int64([-3 3]) .^ int64(41))  % expect: int64 [1 2] [-9223372036854775808 9223372036854775807]
show(intmax('uint64') - 1)  % expect: uint64 [1 1] [18446744073709551614]
show(2e19 - intmax('uint64'))  % expect: uint64 [1 1] [1553255926290448385]
show(intmin('int64') / int64(-1))  % expect: int64 [1 1] [9223372036854775807]
show(-intmin('int64'))  % expect: int64 [1 1] [9223372036854775807]
show(intmax('uint64') * intmax('uint64'))  % expect: uint64 [1 1] [18446744073709551615]
show(big == [2^53, 2^53 + 2])  % expect: logical [1 2] [false false]
show(big > [2^53, 2^53 + 2, NaN])  % expect: logical [1 3] [true false false]
show(intmax('int64') < 2^63)  % expect: logical [1 1] true
show(intmin('int64') < uint64(0))  % expect: logical [1 1] true
show(int32(16777217) == single(16777216))  % expect: logical [1 1] false
