% The same elements in other places.
addpath(fullfile(fileparts(mfilename('fullpath')), '..', 'index'));
A = reshape(1:6, 2, 3); N = reshape(1:12, 2, 3, 2);
show(reshape(A, [], 2), reshape({1, 2}, [2 1]), reshape([], 0, 3))
% expect: double 3x2 1 2 3 4 5 6; cell 2x1 {double 1x1 1} {double 1x1 2}; double 0x3
try, reshape(A, 4, 2); catch err, disp(err.message); end
% expect: reshape: can't reshape 2x3 array to 4x2 array
try, reshape(A, 4, []); catch err, disp(err.message); end
% expect: reshape: SIZE is not divisible by the product of known dimensions (= 4)
show(squeeze(N(1, :, :)), squeeze(N(1, 1, :)), squeeze(1:2), vec(A), vec(1:2, 3))
% expect: double 3x2 1 3 5 7 9 11; double 2x1 1 7; double 1x2 1 2; double 6x1 1 2 3 4 5 6; double 1x1x2 1 2
show(permute(N, [3 1 2]), ipermute(permute(N, [3 1 2]), [3 1 2]))
% expect: double 2x2x3 1 7 2 8 3 9 4 10 5 11 6 12; double 2x3x2 1 2 3 4 5 6 7 8 9 10 11 12
show(permute(A, [2 1]), permute({1, 2}, [3 1 2]), shiftdim(ones(1, 1, 2)), shiftdim(N, 1))
% expect: double 3x2 1 3 5 2 4 6; cell 1x1x2 {double 1x1 1} {double 1x1 2}; double 2x1 1 1; double 3x2x2 1 3 5 7 9 11 2 4 6 8 10 12
try, permute(A, [1 1]); catch err, disp(err.message); end
% expect: permute: permutation vector cannot contain identical elements
show(flip(1:3), flip(A), flip(N, 3), fliplr('abc'), flipud({1; 2}))
% expect: double 1x3 3 2 1; double 2x3 2 1 4 3 6 5; double 2x3x2 7 8 9 10 11 12 1 2 3 4 5 6; char 1x3 'cba'; cell 2x1 {double 1x1 2} {double 1x1 1}
show(rot90(A), rot90(A, 2), rot90(A, -1))
% expect: double 3x2 5 3 1 6 4 2; double 2x3 6 5 4 3 2 1; double 3x2 2 4 6 1 3 5
show(circshift(1:4, 1), circshift(A, -4, 2), circshift(A, [1 1]), circshift([], 1))
% expect: double 1x4 4 1 2 3; double 2x3 3 4 5 6 1 2; double 2x3 6 5 2 1 4 3; double 0x0
show(sub2ind([2 3], [1 2], [3 3]), sub2ind([2 3 2], 1, 5))  % expect: double 1x2 5 6; double 1x1 9
[i, j] = ind2sub([2 3 2], [3; 12]); [p, q, r] = ind2sub([2 3], 5);
show(i, j, [p, q, r])  % expect: double 2x1 1 2; double 2x1 2 6; double 1x3 1 3 1
try, sub2ind([2 3], 3, 1); catch err, disp([err.identifier, ' ', err.message]); end
% expect: Octave:index-out-of-bounds index (3,_): out of bound 2 (dimensions are 2x3)
try, [i, j] = ind2sub([2 3], 7); catch err, disp(err.message); end
% expect: ind2sub: index out of range
