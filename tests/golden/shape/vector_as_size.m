% Among several sizes, a vector stands for its first element, as in zeros(size(x), 1).
x = ones(3, 2);
disp(mat2str(size(zeros(size(x), 1))))      % expect: [3 1]
disp(mat2str(size(rand(1, size(x), 2))))    % expect: [1 3 2]
disp(mat2str(size(eye(size(x), 4))))        % expect: [3 4]
disp(mat2str(size(cell(size(x), 1))))       % expect: [3 1]
disp(mat2str(size(sparse(size(x), 1))))     % expect: [3 1]
