for x = [pi, -100.5, 1234.5, 12345.678, 0.1, 0.01234, 0.001, 1e6, 1e7, -0, NaN, -Inf, 1e-300]
  x
end
whole = [1 -2; 3 4]
with_special = [1 NaN -Inf]
large_whole = [1e5 1], too_large = [1e6 1]
nearly_whole = [1 + 1e-10, 2]
fractions = [1.5 0; -100.25 NaN]
small = [0.01 0.2], smaller = [0.001 0.002]
spread = [1000.5 1], close_together = [1000.5 2000.5]
long_exponent = [1e-150 1.5]
in_single = single([1.5 1000])
split = [1:15] + 0.5
one_over = [1:17]
whole_range = 0:5, falling = 0:-1:-3, long_range = 1:18
fraction_range = 0:0.5:2, tiny_range = 0:1e-6:2e-6, empty_range = 1:0
disp(pi), disp([1.5 2]), disp(1:3)
wider_for_its_limit = 1:2:10
