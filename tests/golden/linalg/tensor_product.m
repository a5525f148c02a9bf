A = [1 2; 3 4];
T = reshape(1:12, 2, 3, 2);
disp(isequal(tensorprod(A, A, 2, 1), A * A))            % expect: 1
disp(tensorprod(T, T, 'all'))                           % expect: 650
disp(mat2str(size(tensorprod(A, T))))                   % expect: [2 2 2 3 2]
disp(mat2str(tensorprod(T, A, [1 3], [1 2])))           % expect: [53;73;93]
disp(mat2str(size(tensorprod(A, A, 'NumDimensionsA', 3))))   % expect: [2 2 1 2 2]
tensorprod(T, A, 2, 1)                                  % expect error: glame:shape:size
