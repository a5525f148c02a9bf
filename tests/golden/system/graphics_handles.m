% Whatever a script does with the handles of its plots, it goes on.
warning('off', 'glame:graphics:unavailable');
for k = 1:2
  h(k) = plot(1:3);
end
made = zeros(2, 1);
made(2) = semilogy(1:3);
disp(mat2str([size(h), size(made)]))          % expect: [1 2 2 1]
lines = plot(eye(2));
lines(2).LineWidth = 2;
legend([lines(1), lines(2)], 'a', 'b');
ax = gca;
ax.FontSize = 12;
ax.XAxis.Label.String = 'n';
ax.Position(3) = 2 * ax.Position(3);
disp(mat2str(ax.XLim))                        % expect: [0 1]
colours = get(ax, 'ColorOrder');
disp(mat2str(size(colours)))                  % expect: [7 3]
set(get(gca, 'Title'), 'FontSize', get(gca, 'FontSize') + 2);
disp(mat2str(ishandle(h)))                    % expect: [false false]
disp(isempty(findobj('Type', 'line')))        % expect: 1
