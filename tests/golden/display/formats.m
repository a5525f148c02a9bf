values = {pi, -100, 0, 1e10, single(pi), [1 2], [pi 0 -Inf], [100.5 1], -1:0.5:0, pi - 1i, [pi + 1i, 0]};
for name = {'long', 'shorte', 'longe', 'shortg', 'longg', 'shorteng', 'bank', 'hex', 'short'}
  format(name{1});
  disp(format());
  for k = 1:numel(values)
    x = values{k}
  end
end
format long g, disp(pi)
format short e, disp(pi)
format rat, disp(pi), disp([0.75 -1/3 2 1e-9 6e6]), disp([1.1e-4 -5.5e-4])
format, disp(pi)
output_precision(8);
disp([pi 100]), disp(output_precision())
