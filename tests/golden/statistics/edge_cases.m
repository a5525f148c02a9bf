disp(mat2str(median([])))  % expect: NaN
disp(mat2str(double(median(int8([127 126])))))  % expect: 127
disp(mat2str(median([realmax realmax]) == realmax))  % expect: true
disp(mat2str(median([1 NaN 3], 'omitnan')))  % expect: 2
disp(mat2str(median([1 2; 3 9], 'all')))  % expect: 2.5
disp(mat2str(var([1 NaN 3], 'omitnan')))  % expect: 2
disp(mat2str(var([1 3; 1 3], 1, 'all')))  % expect: 1
try, var(1:3, 2); catch err, disp(err.identifier); end  % expect: glame:statistics:weights
try, median({}); catch err, disp(err.identifier); end  % expect: glame:statistics:input
try, mode(1:3, 0); catch err, disp(err.identifier); end  % expect: glame:arg:dim
