% Figures, axes, and whatever a script does with their handles.
show = @(value) disp(mat2str(value));
figure(3);
second = figure('Name', 'mine');
show([second.Number, ishandle([1 2 3])])      % expect: [1 1 0 1]
close mine
show(gcf() == 3)                              % expect: true

hold on
for k = 1:2
  h(k) = plot(k * (1:3));
end
h(2).LineWidth = 3;
show([size(h), ishandle(h), h(2).LineWidth])  % expect: [1 2 1 1 3]
made = zeros(2, 1);
made(2) = semilogy(1:3);
set(made(2), 'Tag', 'third');
show(findobj('Tag', 'third') == made(2))      % expect: true
all_lines = gobjects(1, 2);
all_lines(2) = h(1);
all_lines(end + 1) = xline(2);
show(ishandle(all_lines))                     % expect: [false true true]
show([size(h'), size([0, h]), gcf() + 1])     % expect: [2 1 1 3 4]
fewer = h;
fewer(1) = [];
show([fewer == h(2), numel(h)])               % expect: [1 2]
legend([h(2), h(1)], 'b', 'a', 'Location', 'south');
disp(strjoin(get(h, 'DisplayName')', ' '))    % expect: a b
delete(h(1));
show([ishold(), numel(get(gca, 'Children'))]) % expect: [1 3]
hold off
plot(1:2);
show(ishandle(h))                             % expect: [false false]
set(h, 'Color', 'r');

ax = gca;
ax.FontSize = 12;
ax.XAxis.Label.String = 'n';
ax.XAxis.FontSize = 9;
ax.Title.String = 'first';
ax.Title.FontSize = 8;
ax.Position(3) = 0.5;
show([gca().FontSize, ax.Position])           % expect: [12 0.13 0.11 0.5 0.815]
disp(get(get(ax, 'Title'), 'String'))         % expect: first
show(size(get(ax, 'ColorOrder')))             % expect: [7 3]
ax.FontSize = 'large';
ax.NoSuchProperty = 4;
show([ax.FontSize, ax.NoSuchProperty])        % expect: [12 4]
set(groot, 'DefaultLineLineWidth', 2);
show(get(plot(1:2), 'LineWidth'))             % expect: 2

top = subplot(211);
show(ishandle(ax))                            % expect: false
subplot(2, 2, 4);
plot(top, 1:5);
show(gca().OuterPosition)                     % expect: [0.5 0 0.5 0.5]
show([subplot(2, 1, 1) == top, xlim()])       % expect: [1 1 5]
try, subplot(2, 2, 5); catch err, disp(err.identifier); end  % expect: glame:graphics:subplot
clf
show(isempty(allchild(gcf)))                  % expect: true

% Calls that draw nothing, and forms that are not known, let the script go on.
[both, left, right] = plotyy(1:2, 1:2, 1:2, 1:2);
both(2).YColor = 'r';
set(get(both(2), 'YLabel'), 'String', 'y');
plot(both(2), 1:2);
bar({1, 2}, struct());
disp(numel(lastwarn()))                       % expect: 0
delete(gcf);
show(ishandle(3))                             % expect: false
