close all
disp(numel(lastwarn()))  % expect: 0
first = evalc('figure; plot(1:3); hold on; title(''t'')');
disp(numel(strfind(first, 'plotting is not available')))  % expect: 1
disp(numel(evalc('semilogy(1:3); legend(''a''); set(gca, ''FontSize'', 9); drawnow')))  % expect: 0
[a, b] = contour(eye(2));
disp([size(a), size(b), xlim(), axis()])  % expect:    1   1   1   1   0   1   0   1   0   1
delete(gcf);
disp(mat2str(gray(3)))  % expect: [0 0 0;0.5 0.5 0.5;1 1 1]
disp(size(jet(5)))  % expect:    5   3
