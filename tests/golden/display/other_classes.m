small = int8([-10 100; 1 2]), one = int32(-5), huge = [intmax('uint64'), 0], least = [intmin('int64'), 0]
split = int32([1:13]) * 1000
truth = true, truths = [true false]
word = 'abc', nothing = '', lines = ['ab'; 'cd']
empty = [], shaped = zeros(0, 3), deep = zeros(2, 0, 2), no_items = {}, no_ints = int8([])
named = @sin, anonymous = @(x) x + 1
pages = reshape([1 2 3 4 5.5 6 7 800], 2, 2, 2)
dots = reshape([1.5 2 3 1000], 1, 1, 2, 2)
integer_pages = int8(reshape([1 2 3 -100], 1, 2, 2))
char_pages = repmat('a', [2 2 2])
disp(''), disp([]), disp('text'), disp({}), disp(@sin), disp(int8([1 2]))
text = disp(5)
display(word), display(1 + 1)
