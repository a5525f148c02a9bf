% mmread and mmwrite.
function show(kind, body)
  try
    disp(mat2str(mmread(put('t.mtx', ['%%MatrixMarket matrix ' kind "\n" body]))));
  catch err
    disp(strrep(err.message, "mmread: 't.mtx', ", ''));
  end
end
show('array real general', "% note\n\n2 2\n1\n2\n3\n4.5\n")       % expect: [1 3;2 4.5]
show('ARRAY Integer Symmetric', "2 2\r\n1\r\n2\r\n3")             % expect: [1 2;2 3]
show('array complex hermitian', "2 2\n1 0\n2 3\n4 0\n")           % expect: [1+0i 2-3i;2+3i 4+0i]
show('coordinate real general', "2 3 3\n1 3 5\n2 1 1\n2 1 1\n")   % expect: [0 0 5;2 0 0]
show('coordinate pattern symmetric', "2 2 2\n2 1\n2 2\n")         % expect: [0 1;1 1]
show('coordinate complex skew-symmetric', "2 2 1\n2 1 1 2\n")     % expect: [0+0i -1-2i;1+2i 0+0i]
show('array real general', "2 1\n1\n")         % expect: line 3: the file ends before its last entry
show('array real general', "1 1\n1\n2\n")      % expect: line 4: there are more entries than the header says
show('array real general', "1 1\n1,5\n")       % expect: line 3: '1,5' is not a number
show('array real symmetric', "1 2\n")          % expect: line 2: a matrix with symmetry must be square
show('coordinate real general', "2 2 1\n3 1 1\n")    % expect: line 3: '3' is not an index from 1 to 2
show('coordinate real general', "2 2 1\n1 1 1 1\n")  % expect: line 3: '1' is not expected here
show('coordinate real symmetric', "2 2 2\n2 1 1\n1 2 1\n")
% expect: line 4: a matrix with symmetry has entries on both sides of its diagonal
show('array real upper', "1 1\n1\n")           % expect: line 1: 'upper' is not a kind of symmetry

rand('seed', 4);
R = rand(4);
Z = R + 1i * rand(4);
for A = {R(:, 1:3), R + R', R - R', Z, Z + Z', Z + Z.', diag(1:4), int8([1 -2]), eye(4) > 0, zeros(0, 2)}
  mmwrite('t.mtx', A{1});
  [back, ~, ~, ~, format, field, symmetry] = mmread('t.mtx');
  printf('%d %s %s %s\n', isequal(back, A{1}), format, field, symmetry);
end
% expect: 1 array real general
% expect: 1 array real symmetric
% expect: 1 array real skew-symmetric
% expect: 1 array complex general
% expect: 1 array complex hermitian
% expect: 1 array complex symmetric
% expect: 1 coordinate real symmetric
% expect: 1 array integer general
% expect: 1 coordinate integer symmetric
% expect: 1 array real general

mmwrite('t.mtx', [0 pi; 0 0], "two\nlines", 'real', 3);
printf('%s', strrep(fileread('t.mtx'), '%', '#'))
% expect: ##MatrixMarket matrix coordinate real general
% expect: # two
% expect: # lines
% expect: 2 2 1
% expect: 1 2 3.14
mmwrite('t.mtx', [0 2; 3 0], '', 'pattern', 'Symmetry', 'general');
disp(mat2str(mmread('t.mtx')))  % expect: [0 1;1 0]
disp(failure(@() mmwrite('t.mtx', [1 2; 3 4], 'Symmetry', 'symmetric')))
% expect: mmwrite: the symmetry of this matrix can only be: general
disp(failure(@() mmwrite('t.mtx', 0.5, '', 'integer')))
% expect: mmwrite: the field of this matrix can only be: real, complex, pattern
