% Without gnuplot there is one warning, and it says what to install.
guard = with_environment('PATH', pwd());
disp(numel(evalc('figure; plot(1:3); camlight; set(gca, ''Odd'', 1); drawnow')))  % expect: 0
said = evalc('print a.png; print b.pdf');
disp([numel(strfind(said, 'warning:')), numel(strfind(said, 'gnuplot-nox'))])     % expect:    1   1
disp(isfile('a.png'))                                                             % expect: 0
close all
