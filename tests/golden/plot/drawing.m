% What gnuplot is sent.
guard = with_mock_gnuplot();
plot([1 2 NaN 4], 'r--', 'LineWidth', 2);
disp(sent("1 1\n2 2\n\n\n4 4\nEOD", 'with lines dt (8, 5) lw 3 lc rgb "#ff0000"'))  % expect: 1
semilogy([1 -1 100]);
grid on
disp(sent('set logscale y', 'yrange [1:100]', "1 1\n\n\n3 100", 'set grid ytics'))  % expect: 1
stairs([5 7]);
disp(sent("<< EOD\n1 5\n2 5\n2 7\nEOD"))                                            % expect: 1
bar([3 4], 0.5);
disp(sent("0.75 1.25 0 3\n1.75 2.25 0 4\n", 'boxxyerror'))                          % expect: 1
imagesc([1 2; 3 4]);
colorbar;
disp(sent("1 2 3 \n2 1 2 \n", 'yrange [2.5:0.5]', 'cbrange [1:4]', 'set colorbox')) % expect: 1
surf([1 2; 3 4]);
view(30, 20);
disp(sent('splot', 'with pm3d', 'set view 70, 30'))                                 % expect: 1
plot(1:2);
title('\alpha x');
legend('one', 'Location', 'SouthWest');
disp(sent('set title "α x"', 'title "one"', 'set key inside bottom left'))          % expect: 1

% No text of a script arrives as it was written.
evil = "`zzz` \"; zzz('x') @zzz\n!zzz #";
h = plot(1:2, 'DisplayName', evil);
legend show
title(evil);
sgtitle({evil, evil});
xlabel(evil, 'Interpreter', 'none');
text(1, 1, evil, 'HorizontalAlignment', evil);
xticklabels({evil});
set(h, 'LineWidth', evil, 'Marker', evil, 'LineStyle', evil, 'Color', evil);
set(0, 'DefaultStemLineWidth', evil);
hold on
stem(1:2);
warning('off', 'glame:graphics:unavailable');
print('evil.svg');
commands = fileread('evil.svg');
disp(numel(strfind(commands, 'zzz')))                                % expect: 28
disp(any(regexprep(commands, '"([a-zA-Z ]|\\\d{3})*"', '') == '`'))  % expect: 0
disp(numel(regexp(commands, '[`@!'']|; zzz')))                       % expect: 0
close all
