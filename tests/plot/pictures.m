% The real gnuplot accepts every kind of plot, awkward data included, and labels come out as text.
calls = {
  @() plot([1 NaN 3; 2 Inf 1]', 'o--'), @() plot([]), @() plot(NaN), @() plot(5, 5, '.'), ...
  @() loglog([0 -1]), @() semilogx([1e-300 1e300], 1:2), @() plot(1 + eps * (0:3)), ...
  @() semilogy([2 3]), @() stem(1:3), @() stairs(1:3), @() errorbar(1:3, [1 1 1]), ...
  @() scatter(1:3, 1:3, 20, eye(3)), @() scatter3(1:3, 1:3, 1:3, [], 1:3), ...
  @() bar([1 2; -3 NaN]), ...
  @() histogram([1 1 1]), @() imagesc(7), @() imagesc([1 NaN Inf]), @() image(ones(2, 2, 3)), ...
  @() spy(zeros(3)), @() contour(magic(4)), @() contour(ones(3)), @() mesh(magic(4)), ...
  @() surf([1 NaN 2; 3 4 5]), @() pcolor(eye(3)), @() plot3(1:2, 1:2, 1:2), @() yline(1), ...
  @() plot3([], [], []), @() surf(ones(2))
};
figure('Position', [0 0 1800 1400]);
for k = 1:numel(calls)
  subplot(6, 5, k);
  calls{k}();
  legend show
end
subplot(6, 5, 30);
title("`touch made` \"@x' 5%s", 'Interpreter', 'none');
print all.svg
disp(['warning: ', lastwarn(), '.'])                                     % expect: warning: .
disp(numel(strfind(fileread('all.svg'), "`touch made` \"@x' 5%s")))      % expect: 1
disp(isfile('made'))                                                     % expect: 0

figure;
plot(1:3);
print small.png
print small.pdf
print small.eps
print small.jpg
png = double(fileread('small.png'));
disp([char(png(2:4)), mat2str([256 1] * png([19 23; 20 24]))])           % expect: PNG[875 656]
disp([fileread('small.pdf')(1:4), fileread('small.eps')(1:4)])           % expect: %PDF%!PS
disp(mat2str(double(fileread('small.jpg')(1:2))))                        % expect: [255 216]
