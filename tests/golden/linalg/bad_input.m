% Errors and warnings, and the cases where glame has an answer that Octave lacks.
A = [1 2; 3 4];
failure('inv([1 2 3])')                    % expect: glame:linalg:square
failure('det(ones(2, 3))')                 % expect: glame:linalg:square
failure('expm([1 2 3])')                   % expect: glame:linalg:square
failure('[1 2 3] ^ 2')                     % expect: glame:linalg:square
failure('A ^ A')                           % expect: glame:linalg:square
failure('{1, 2} * A')                      % expect: Octave:undefined-function
failure('int8(A) * int16(A)')              % expect: Octave:undefined-function
failure('rank()')                          % expect: Octave:invalid-fun-call
failure('rank({1})')                       % expect: glame:linalg:matrix
failure('chol([1 2; 2 1])')                % expect: glame:linalg:notPositiveDefinite
failure('chol([1 0; 0 NaN])')              % expect: glame:linalg:notPositiveDefinite
failure('cholupdate(eye(2), [2; 0], "-")') % expect: glame:linalg:notPositiveDefinite
failure('svd([1 NaN])')                    % expect: glame:linalg:notFinite
failure('eig([1 Inf; 0 1])')               % expect: glame:device:domain
failure('eig(A, [1 NaN; 0 1])')            % expect: glame:device:domain
failure('schur([1 NaN; 1 1])')             % expect: glame:device:domain
failure('eig(A, eye(3))')                  % expect: Octave:nonconformant-args
failure('sylvester(A, A, [1 2])')          % expect: Octave:nonconformant-args
failure('qr(A, [1; 2; 3])')                % expect: Octave:nonconformant-args
failure('qrdelete(eye(2), A, 3)')          % expect: Octave:index-out-of-bounds
failure('norm(A, 0.5)')                    % expect: glame:linalg:norm
failure('norm(A, "max")')                  % expect: glame:linalg:option

warning('error', 'Octave:singular-matrix');
warning('error', 'Octave:nearly-singular-matrix');
warning('error', 'Octave:sqrtm:SingularMatrix');
warning('error', 'Octave:logm:non-principal');
failure('[1 2; 2 4] \ [1; 2]')             % expect: Octave:singular-matrix
failure('[1 2] / [1 2; 0 0]')              % expect: Octave:singular-matrix
failure('[1 2; 0 1e-20] \ [1; 2]')         % expect: Octave:nearly-singular-matrix
hilbert = 1 ./ ((1:14) + (0:13)');
failure('hilbert \ ones(14, 1)')           % expect: Octave:nearly-singular-matrix
failure('single([1 2; 0 1e-9]) \ [1; 2]')  % expect: Octave:nearly-singular-matrix
failure('[1 2; 0 1e-9] \ [1; 2]')          % expect: no error
failure('(eye(70) - triu(ones(70), 1)) \ ones(70, 1)')  % expect: Octave:nearly-singular-matrix
failure('triu(ones(70)) \ ones(70, 1)')    % expect: no error
failure('inv(zeros(2))')                   % expect: Octave:singular-matrix
failure('[X, r] = inv(zeros(2))')          % expect: no error
failure('[1 2; 2 4] ^ -1')                 % expect: Octave:singular-matrix
failure('sqrtm([0 1; 0 0])')               % expect: Octave:sqrtm:SingularMatrix
failure('logm(A)')                         % expect: Octave:logm:non-principal

show(int8(A) * [1.5 2; 3 400], int32(A) ^ 2)
% expect: int8:[8 127;17 127] int32:[7 10;15 22]
show(norm([1 2], -1), null([1 2 3], 'r'))             % expect: 0.6667 [-2 -3;1 0;0 1]
show(pinv(zeros(0, 3)), lsqminnorm([2 0; 0 1], [2; 1], 1.5))  % expect: empty[3 0] [1;0]
show(linsolve(A, [5; 8], struct('UT', true)))         % expect: [1;2]
disp(mat2str([norm([1 NaN; 3 4], 1), expm([1 NaN; 1 1])(1)]))  % expect: [NaN NaN]
[U, T] = ordschur(eye(3), [1 1 1; 0 -2 1; 0 0 3], [2 1 3]);
show(diag(T)')                                        % expect: [3 1 -2]
[U, T] = ordschur(U, T, 'lhp');
show(diag(T)')                                        % expect: [-2 3 1]
apply = @(flag, x) {2, A * x, A' * x}{strcmp(flag, {'dim', 'notransp', 'transp'})};
show(normest1(@(flag, x) apply(flag, [x; zeros(2 - numel(x), 1)])))  % expect: 6

indefinite = [4 2; 2 -1] + 0;
failure('indefinite = chol(indefinite)')              % expect: glame:linalg:notPositiveDefinite
show(indefinite, condeig([]), cond(zeros(0, 3), 1))   % expect: [4 2;2 -1] empty[0 0] 0

% A temporary is factored in place, but never a variable.
S = [4 2; 2 10];
show(chol(S), chol(S + 0), lu(S), S)
% expect: [2 1;0 3] [2 1;0 3] [4 2;0.5 9] [4 2;2 10]
