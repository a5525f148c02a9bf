addpath(fullfile(fileparts(mfilename('fullpath')), '..', 'transform'));
show_rounded(toeplitz([1 2i 3]));
show_rounded(toeplitz([1 2], [1 4 5]));
show_rounded(hankel(1:3));
show_rounded(hankel([1 2], [2 4 5]));
show_rounded(vander([1 2 3], 4));
for n = 1:6
  show_rounded(magic(n));
end
show_rounded(magic(10)(3, :));
show_rounded(hilb(3));
show_rounded(invhilb(4));
for form = -1:2
  show_rounded(pascal(4, form));
end
show_rounded(hadamard(4));
show_rounded(arrayfun(@(n) isequal(hadamard(n)' * hadamard(n), n * eye(n)), [12 20 24 28 56]));
show_rounded(wilkinson(4));
show_rounded(compan([2 4 6 8]));
show_rounded(eig(rosser()));
