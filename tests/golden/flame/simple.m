% What the simple interface adds to the routines: write-back, and the choice of type.
GLAS_Init();
FLAGS_Init();
N = 'GLA_NO_TRANSPOSE';

% With no output the variable changes, and no copy of it does.
A = [1 2; 3 4];
C = zeros(2);
kept = C;
GLAS_Gemm(N, N, 1, A, A, 0, C);
disp(mat2str([C, kept]))  % expect: [7 10 0 0;15 22 0 0]

% With an output the variable stays.
D = GLAS_Scal(2, C);
disp(mat2str([C, D]))  % expect: [7 10 14 20;15 22 30 44]
GLAS_Gemm(N, N, 1, A, A, 1, A);
disp(mat2str(A))  % expect: [8 12;18 26]

function x = doubled(x)
  GLAS_Scal(2, x);
end
x = 1:3;
disp(mat2str([doubled(x), x]))  % expect: [2 4 6 1 2 3]

global shared
shared = [1 2];
GLAS_Scal(3, shared);
clear shared
global shared
disp(mat2str(shared))  % expect: [3 6]

% A block of a partitioning is a value of its own.
[top, bottom] = FLA_Part_2x1(A, 1, 'FLA_TOP');
GLAS_Axpy(1, top, bottom);
disp(mat2str([A; bottom]))  % expect: [8 12;18 26;26 38]

% Single if any array is, and complex if anything is.
disp(class(GLAS_Axpy(1, single([1 2]), [3 4])))  % expect: single
disp(class(GLAS_Scal(single(2), [3 4])))         % expect: double
disp(mat2str(GLAS_Scal(1 + 1i, [3 4])))          % expect: [3+3i 4+4i]
disp(mat2str(GLAS_Axpy(1, [1i 2i], [3 4])))      % expect: [3+1i 4+2i]
z = [1i 2i];
GLAS_Scal(1i, z);
disp(isreal(z))  % expect: 1

s.C = C;
fails('GLAS_Scal(2, s.C)', 'take the output')  % expect: GLAS_Scal glame:flame:writeBack
fails('FLAGS_Swap([1 2 3], x)', 'argument 1')  % expect: FLAGS_Swap glame:flame:writeBack

% A call that fails leaves its variable alone.
B = [4 2; 2 -1];
fails('GLAS_Chol(B)', 'order 2')      % expect: GLAS_Chol glame:device:notPositiveDefinite
fails('GLAS_Axpy(1, x, B)', 'is 1x3')  % expect: GLAS_Axpy glame:device:size
disp(mat2str([B(:)', x]))  % expect: [4 2 2 -1 1 2 3]

FLAGS_Finalize();
GLAS_Finalize();
