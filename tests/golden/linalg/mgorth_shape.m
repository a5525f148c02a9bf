% The coefficients come as a row.
[y, h] = mgorth([1; 3; 4], [1; 0; 0]);
disp(mat2str(h))  % expect: [1 5]
