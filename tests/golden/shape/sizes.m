% Questions about sizes.
addpath(fullfile(fileparts(mfilename('fullpath')), '..', 'index'));
N = zeros(2, 3, 4);
show(size(N), size(N, 2), size(N, 9), size(N, [3 1]), size(N, 1, 2))
% expect: double 1x3 2 3 4; double 1x1 3; double 1x1 1; double 1x2 4 2; double 1x2 2 3
[m, n] = size(N); [a, b, c, d] = size(N);
show([m, n], [a, b, c, d])  % expect: double 1x2 2 12; double 1x4 2 3 4 1
show(numel(N), numel(N, ':', 1), ndims(N), length(N), length(zeros(0, 5)), rows(N), columns(N))
% expect: double 1x1 24; double 1x1 2; double 1x1 3; double 1x1 4; double 1x1 0; double 1x1 2; double 1x1 3
show([isempty({}), isempty(0), isscalar(@sin), isscalar('ab')])  % expect: logical 1x4 1 0 1 0
show([isvector(zeros(0, 1)), isvector([]), isvector(1), ismatrix(N), ismatrix({})])
% expect: logical 1x5 1 0 1 0 1
show([isrow('ab'), isrow([]), iscolumn([1; 2]), issquare([]), issquare(1:2)])
% expect: logical 1x5 1 0 1 1 0
show([size_equal(1:2, 'ab', {1, 2}), size_equal(1:2, [1; 2]), issparse(1)], full(3))
% expect: logical 1x3 1 0 0; double 1x1 3
try, size(N, 0); catch err, disp(err.message); end
% expect: size: requested dimension DIM (= 0) out of range
