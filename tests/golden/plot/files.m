% File names and formats, and what a failure leaves behind.
guard = with_mock_gnuplot();
terminal = @(file) regexp(fileread(file), '^set terminal (\w+ size \S+ \S+)', 'tokens', 'once'){1};
plot(1:2);
print -dpng -r192 first
disp(terminal('first.png'))                     % expect: pngcairo size 1120, 840
print(gcf, '-S300,200', 'second.svg');
disp(terminal('second.svg'))                    % expect: svg size 300, 200
figure('Position', [0 0 960 480]);
saveas(gcf, 'third', 'pdf');
disp(terminal('third.pdf'))                     % expect: pdfcairo size 10in, 5in
odd = "|touch made `touch made` \"'\n.svg";
saveas(1, odd);
disp([isfile(odd), isfile('made'), numel(strfind(fileread(odd), 'touch'))])  % expect:    1   0   0

old = fileread('first.png');
title('please fail');
evalc('print first.png');
disp(lastwarn())  % expect: print: 'first.png' was not written: gnuplot failed: asked to fail
disp([strcmp(fileread('first.png'), old), numel(dir()) - 2])  % expect:    1   4
try, print(1, 'absent/x.png'); catch err, disp(err.identifier); end  % expect: glame:io:write

clf
pie(1:3);
quiver(1, 1);
disp(numel(strfind(evalc('print a.png'), 'plots leave out pie;')))  % expect: 1
disp(numel(evalc('print a.png; saveas(gcf, ''a.fig'')')))           % expect: 0
close all
