addpath(fullfile(fileparts(mfilename('fullpath')), '..', 'transform'));
names = {'cauchy', 'circul', 'clement', 'fiedler', 'forsythe', 'frank', 'gcdmat', 'grcar', ...
         'jordbloc', 'kahan', 'kms', 'lauchli', 'lehmer', 'lesp', 'lotkin', 'minij', 'moler', ...
         'parter', 'pei', 'prolate', 'ris', 'tridiag', 'triw'};
for name = names
  show_rounded(gallery(name{1}, 5));
end
show_rounded(gallery('poisson', 2));
show_rounded(gallery('frank', 4, 1));
show_rounded(gallery('clement', 3, 1));
show_rounded(gallery('tridiag', [1 2], [3 4 5], [6 7]));
for spread = 1:4
  show_rounded(svd(gallery('randsvd', 4, 100, spread)));
end
