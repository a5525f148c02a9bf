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
title('again opaque');
legend('a');
pause(0);
close all
drawnow;

start = tic;
while toc(start) < 60 && ~(isfile('window.log') && any(strfind(fileread('window.log'), 'close')))
  pause(0.01);
end
found = regexp(fileread('window.log'), '(?<=set terminal )\w+ \d \w+', 'match');
disp(strjoin(found, ', '))  % expect: wxt 2 title, wxt 2 title, wxt 2 close

% A wxt window gets no opaque legend, with which it may draw no curves.
fprintf('%s\n', regexp(fileread('window.log'), '\w+ opaque|set key inside', 'match'){:});
% expect: again opaque
% expect: set key inside
