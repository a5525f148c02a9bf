% Distinct members, and operations on two sets.
addpath(fullfile(fileparts(mfilename('fullpath')), '..', 'index'));
[u, i, j] = unique([3 1 3 NaN NaN]);
show(u, i, j)  % expect: double 1x4 1 3 NaN NaN; double 4x1 2 1 4 5; double 5x1 2 1 2 3 4
[u, i] = unique([3; 1; 3], 'last');
show(u, i, unique([3 1 3 2], 'stable'), unique([]), unique('banana'), unique([1 1; 2 2]))
% expect: double 2x1 1 3; double 2x1 2 3; double 1x3 3 1 2; double 0x0; char 1x3 'abn'; double 2x1 1 2
[u, i, j] = unique([2 1; 1 1; 2 1], 'rows');
show(u, i, j, unique({'b', 'a', 'b'}))
% expect: double 2x2 1 2 1 1; double 2x1 2 1; double 3x1 2 1 2; cell 1x2 {char 1x1 'a'} {char 1x1 'b'}
[~, ~, j] = unique([3 1 3 2], 'stable');
show(j)  % expect: double 4x1 1 2 1 3
[tf, k] = ismember([1 2; NaN 5], [5 2 NaN 2]);
show(tf, k, ismember(2, 1:3), ismember([1i 1], 1i), ismember(1, []))
% expect: logical 2x2 0 0 1 1; double 2x2 0 0 4 1; logical 1x1 1; logical 1x2 1 0; logical 1x1 0
[tf, k] = ismember([1 2; 3 4], [3 4; 0 0], 'rows');
show(tf, k, ismember('ab', {'a', 'ab'}), ismember({'a', 'c'}, {'a'}), ismember('ab', 'b'))
% expect: logical 2x1 0 1; double 2x1 0 1; logical 1x1 1; logical 1x2 1 0; logical 1x2 0 1
[c, ia, ib] = union([3 1 3], [2 1]);
show(c, ia, ib, union([1; 2], 3), union({'b'}, 'a'), union([3 1], [2 1], 'stable'))
% expect: double 1x3 1 2 3; double 2x1 2 1; double 1x1 1; double 3x1 1 2 3; cell 1x2 {char 1x1 'a'} {char 1x1 'b'}; double 1x3 3 1 2
[c, ia, ib] = intersect([3 1 3 5], [1 3 3]);
show(c, ia, ib, intersect([1 2], [3 4]), intersect([1 2; 3 4], [3 4], 'rows'))
% expect: double 1x2 1 3; double 2x1 2 1; double 2x1 1 2; double 1x0; double 1x2 3 4
[c, ia] = setdiff([5 3 1 3], 1);
show(c, ia, setdiff(1:2, []), setdiff({'a', 'b'}, {'a'}))
% expect: double 1x2 3 5; double 2x1 2 1; double 1x2 1 2; cell 1x1 {char 1x1 'b'}
[c, ia, ib] = setxor([3 1], [2 1]);
show(c, ia, ib)  % expect: double 1x2 2 3; double 1x1 1; double 1x1 1
try, ismember(1, {'a'}); catch err, disp(err.message); end
% expect: ismember: cell array of strings cannot be combined with a nonstring value
