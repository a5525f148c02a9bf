% Rescaling and summaries of data.
A = [1 5 2; 4 3 9];
[least, most] = bounds(A);
disp([least; most])
[least, most] = bounds(A, 2);
disp([least, most])
disp(rescale(A))
disp(rescale([1 2 5], -1, 1, 'InputMax', 3))
disp(center(A, 2))
disp(zscore([A; 7 7 7]))
disp(zscore([2 2 2]))
disp(meansq(A))
