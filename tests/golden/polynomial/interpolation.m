addpath(fullfile(fileparts(mfilename('fullpath')), '..', 'transform'));
x = [0 1 3 4 7];
y = [1 2 5 3 7];
for method = {'linear', 'nearest', 'previous', 'next', 'pchip', 'cubic', 'spline'}
  show_rounded(interp1(x, y, [-1 0.5 3 5 7 8], method{1}, 'extrap'));
end
show_rounded(isna(interp1(x, y, [-1 2 NaN])));
show_rounded(interp1(magic(3), [1.5 4], 'linear', 0));
show_rounded(interp1([1 2 2 3], 1:4, [1.5 2 2.5]));
show_rounded(interp1([1 2 2 3], 1:4, 2, 'left'));
show_rounded(interp1([3 2 2 1], 1:4, [2 2.5]));
show_rounded(ppval(interp1(x, y, 'linear', 'pp'), 2));
show_rounded(spline(x, [0, y, -1], [0.5 6]));
show_rounded(spline(1:3, magic(3), [1.5 2.5]));
show_rounded(pchip(x, [y; -y], [0.5 6]));
[breaks, coefs, pieces, order] = unmkpp(spline(x, y));
show_rounded([pieces, order, ppval(mkpp(breaks, coefs), x)]);
