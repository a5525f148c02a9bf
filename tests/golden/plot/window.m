% With a display, drawnow sends each changed figure to one gnuplot. The mock opens no display.
guard = with_mock_gnuplot();
screen = with_environment('DISPLAY', 'mock');
disp(have_window_system())  % expect: 1
figure(2);
plot(1:2);
figure('Visible', 'off');
drawnow;
drawnow;
figure(2);
title('again');
pause(0);
close all
drawnow;

start = tic;
while toc(start) < 60 && ~(isfile('window.log') && any(strfind(fileread('window.log'), 'close')))
  pause(0.01);
end
found = regexp(fileread('window.log'), '(?<=set terminal )\w+ \d \w+', 'match');
disp(strjoin(found, ', '))  % expect: x11 2 title, x11 2 title, x11 2 close
