% Order, stability and the place of NaN.
addpath(fullfile(fileparts(mfilename('fullpath')), '..', 'index'));
[s, i] = sort([2 NaN 1 2 -Inf]); [d, j] = sort([2 NaN 1 2 -Inf], 'descend');
show(s, i, d, j)
% expect: double 1x5 -Inf 1 2 2 NaN; double 1x5 5 3 1 4 2; double 1x5 NaN 2 2 1 -Inf; double 1x5 2 1 4 3 5
show(1 ./ sort([0 -0 1 0 -0]), sort([3 1; 2 4]), sort([3 1; 2 4], 2, 'descend'), sort([2 1], 3))
% expect: double 1x5 Inf -Inf Inf -Inf 1; double 2x2 2 3 1 4; double 2x2 3 4 1 2; double 1x2 2 1
show(sort([1 -1 1i -1i 0.5]), sort('hello'), sort([true false]), sort(single([2 -1])))
% expect: double 1x5 0.5+0i 0-1i 1+0i 0+1i -1+0i; char 1x5 'ehllo'; logical 1x2 0 1; single 1x2 -1 2
show(sort([intmax('int64'), intmax('int64') - 1, -1]) == intmax('int64'), sort(zeros(0, 3)))
% expect: logical 1x3 0 0 1; double 0x3
[s, i] = sort({'b', 'ab', '', 'a', 'b'});
show(s, i)
% expect: cell 1x5 {char 0x0} {char 1x1 'a'} {char 1x2 'ab'} {char 1x1 'b'} {char 1x1 'b'}; double 1x5 3 4 2 1 5
try, sort({1}); catch err, disp(err.message); end
% expect: sort: only cell arrays of character strings may be sorted
show(sort([2 NaN -3], 'MissingPlacement', 'first'))  % expect: double 1x3 NaN -3 2
show(sort([2 1 -3], 'ComparisonMethod', 'abs'))  % expect: double 1x3 1 2 -3
[s, i] = sortrows([2 1; 1 3; 2 0; 1 3]);
show(s, i, sortrows([1 1; 1 2; 0 5], [1 -2]), sortrows(['ba'; 'ab']))
% expect: double 4x2 1 1 2 2 3 3 0 1; double 4x1 2 4 3 1; double 3x2 0 1 1 5 2 1; char 2x2 'abba'
show(sortrows([1 1; 2 0], 'descend'))  % expect: double 2x2 2 1 0 1
show([issorted([1 1 NaN]), issorted([2 1]), issorted([2 1], 'either'), issorted([1 2; 1 1], 'rows')])
% expect: logical 1x4 1 0 1 0
show([issorted([1 1], 'strictascend'), issorted([2 1], 'strictdescend')])
% expect: logical 1x2 0 1
% Long enough for several radix passes, with ties and a wide range of exponents.
randn('state', 1); x = round(randn(1, 20000) * 50) .* 10 .^ round(randn(1, 20000) * 20);
[s, i] = sort(x); tied = diff(s) == 0;
show([all(diff(s) >= 0), isequal(s, x(i), sort(x)), any(tied), all(diff(i)(tied) > 0)])
% expect: logical 1x4 1 1 1 1
show(isequal(sort(i), 1:20000), isequal(sort(x, 'descend'), fliplr(s)))
% expect: logical 1x1 1; logical 1x1 1
