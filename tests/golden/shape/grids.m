% Three vectors make a three-dimensional grid, however many outputs are asked for.
disp(mat2str(size(meshgrid(1:4, 1:3, 1:2))))  % expect: [3 4 2]
[x, y] = meshgrid(1:4, 1:3, 1:2);
disp(mat2str(y(:, 1, 2)'))                    % expect: [1 2 3]

% One height serves every point.
[~, ~, z] = cart2pol([1 2], [3 4], 5);
disp(mat2str(z))                              % expect: [5 5]
[~, ~, z] = pol2cart([1; 2], 3, 5);
disp(mat2str(z))                              % expect: [5;5]
