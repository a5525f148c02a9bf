% How arguments become lines, bars and grids.
show = @(value) disp(mat2str(value, 4));
h = plot([1 4; 2 5; 3 6]);
show([size(h), h(2).XData, h(2).YData])                 % expect: [2 1 1 2 3 4 5 6]
show(h(2).Color)                                        % expect: [0.85 0.325 0.098]
h = plot([10 20 30], [1 2 3; 4 5 6]);
show([numel(h), h(2).XData, h(2).YData])                % expect: [2 10 20 30 4 5 6]
h = plot([1 + 2i, 3 - 1i]);
show([h.XData; h.YData])                                % expect: [1 3;2 -1]
h = plot(int8([1 2]), [true false], 'r--o', single([3 4]), 'LineWidth', 2, 'MarkerS', 9);
disp([h(1).LineStyle, h(1).Marker, h(2).Marker])        % expect: --onone
show([h(1).Color, h(1).LineWidth, h(2).MarkerSize])     % expect: [1 0 0 2 9]
show(h(2).Color)                                        % expect: [0 0.447 0.741]
h = plot(1:2, 'k.-;mine;');
disp([h.Marker, h.LineStyle, h.DisplayName])            % expect: .-mine
h = plot(1:2, 'x', 'Color', '#ff8000');
disp([h.LineStyle, mat2str(255 * h.Color)])             % expect: none[255 128 0]
show(get(plot(gpuArray([5 7])), 'YData'))               % expect: [5 7]
show(numel(plot([])))                                   % expect: 0
try, plot(1:3, 1:4); catch err, disp(err.identifier); end  % expect: glame:graphics:lengths
try, surf(1:2, 1:2, eye(3)); catch err, disp(err.identifier); end  % expect: glame:graphics:lengths

% Limits are round numbers about the finite data.
plot([0.5 9.5], [NaN 3]);
show(axis())                                            % expect: [0 10 2 4]
semilogy([0 2e-3 50]);
show(ylim())                                            % expect: [0.001 100]
ylim([0.1 Inf]);
show(ylim())                                            % expect: [0.1 100]
axis tight
show(ylim())                                            % expect: [0.002 50]
bar([1 2; 3 4], 'stacked');
show(ylim())                                            % expect: [0 7]
errorbar(1:2, [2 4], [2 1]);
show(ylim())                                            % expect: [0 5]
imagesc([1 2 3; 4 5 6]);
show([axis(), caxis()])                                 % expect: [0.5 3.5 0.5 2.5 1 6]
spy([0 1; 0 0; 2 0]);
h = findobj('Type', 'line');
show([h.XData; h.YData])                                % expect: [1 2;3 1]
show(get(histogram([1 2 2 3 9], [0 2 4 9]), 'YData'))   % expect: [1 3 1]
show(get(scatter(1:2, 3:4, [9 16]), 'SizeData'))        % expect: [9 16]
show(contour([0 0; 4 4], [1 1]))                        % expect: [1 1 2;2 1.25 1.25]
mesh(magic(3));
show(view())                                            % expect: [-37.5 30]

show(gray(3))                                           % expect: [0 0 0;0.5 0.5 0.5;1 1 1]
show(hsv(3))                                            % expect: [1 0 0;0 1 0;0 0 1]
show(jet(3))                                            % expect: [0 0 0.5;0.5 1 0.5;0.5 0 0]
try, jet(1:3); catch err, disp(err.identifier); end     % expect: glame:graphics:count
colormap(cool(2));
show(colormap())                                        % expect: [0 1 1;1 0 1]
disp(numel(lastwarn()))                                 % expect: 0
close all
