addpath(fullfile(fileparts(mfilename('fullpath')), '..', 'transform'));
A = [4 1 2; 0 3 7; 1 1 6; 9 2 2];
show_rounded(median(A));
show_rounded(median(single(A), 2));
show_rounded(median([1 NaN 3]));
[m, f, ties] = mode([3 3 1 1 2]);
show_rounded([m, f, ties{1}']);
show_rounded(mode(A));
show_rounded(var(A));
show_rounded(var(1:3, [1 2 3]));
show_rounded(std(A, 1, 2));
show_rounded(var(zeros(0, 3)));
show_rounded(cov(A));
show_rounded(cov(A, (1:4)', 1));
show_rounded(corr(A));
show_rounded(corrcoef(1:3, [1 5 2]));
show_rounded(range(A));
show_rounded(prctile(A, [10 50]));
for method = 1:9
  show_rounded(quantile([3 1 4 1.5 5 9 2 6], [0 0.25 0.3125 0.9], 2, method));
end
