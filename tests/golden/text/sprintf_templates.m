% The template repeats over column-major data, and stops at the first conversion left unfed.
show(sprintf('$%d and $%d;', [1 2; 3 4]), sprintf('%d, %d;', 1, 2, 3), sprintf('a%d%%b%dc', 1))
show(sprintf('hello', 1, 2), sprintf(''), sprintf('%%'), sprintf('a%db'), sprintf('%s: %d', 'a'))
% An empty argument feeds one conversion.
show(sprintf('a%db', []), sprintf('a%db%dc', [], 1), sprintf('a%db', 1, [], 2), sprintf('a%5sb', ''))
% Numbers that do not suit an integer conversion.
show(sprintf('%d', 1.5), sprintf('%d', 1e10), sprintf('%d', 1e19), sprintf('%10.3d', pi))
show(sprintf('%u', -1), sprintf('%x', 1.5), sprintf('%u', 1e19), sprintf('%d', 2^63), sprintf('%d', -0))
show(sprintf('%d', intmin('int64')), sprintf('%u', intmax('uint64')), sprintf('%d', int64(2)^53 + 1))
% Text and numbers in each other's conversions.
show(sprintf('%d|', 'abc'), sprintf('%d %s|', 'abc'), sprintf('%s|', ['ab'; 'cd']), sprintf('%5c|', 'ab'))
show(sprintf('%s', [72 105]), sprintf('%c', pi), sprintf('%c', 1000), sprintf('%.1s|%-4s|', 'ab', 'cd'))
% Flags, widths and precisions.
show(sprintf('%#x %#o %+d % d %-+5d| %05d %.3d %#g %5.3x', 255, 8, 1, 1, 1, -1, 5, 1, 10))
show(sprintf('%*d|', [5 1 3 2]), sprintf('%*.*f|', 8, 2, pi), sprintf('%e %E %G', pi, pi, 1e-10))
show(sprintf('%05d|', Inf), sprintf('%+f|', NaN), sprintf('%-6.2f|', NaN), sprintf('%5s|', -Inf))
show(sprintf('%f', single(pi)), sprintf('%d', true), sprintf('%ld %hd', 1, 2))
% Escapes are read once, and only in the template.
show(double(sprintf('\x41\101\a\t\\')), sprintf("\\n"), sprintf('%s', '\n'), sprintf('a\'))
show(double(do_string_escapes('a\n')), undo_string_escapes("a\n\\"))
count = fprintf('%s\n', 'abc')
fprintf(1, '%d\n', 5);
printf('%s\n', 'printf');
puts("puts\n");
fputs(stdout, "fputs\n");
fdisp(stdout, [1 2]);
show(sprintf('%s|', [72 105]), sprintf('%c%s|', [72 105 33]))
