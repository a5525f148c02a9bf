% The operators * and ^ in four types, with folded transposes and operands in either place.
rng(1);
forms = {@(a, b) a * b, @(a, b) a' * b, @(a, b) a.' * b, @(a, b) a * b', @(a, b) a' * b.'};
turns = [0 0; 1 0; 1 0; 0 1; 1 1];
for types = [1 2 3 4 2 3 1; 1 2 3 4 4 1 2]
  for sizes = [1 5 1 3 32 70 3; 9 9 9 1 32 65 0; 1 1 4 4 32 67 2]
    for k = 1:numel(forms)
      A = sample(sizes(1 + turns(k, 1)), sizes(2 - turns(k, 1)), types(1));
      B = sample(sizes(2 + turns(k, 2)), sizes(3 - turns(k, 2)), types(2));
      C = forms{k}(A, B);
      judge('product', on_device(forms{k}, A, B) - C, norm(A, 1) * norm(B, 1), C);
    end
  end
end
disp('products')  % expect: products

for type = 1:4
  for sizes = [1 6 40 1024; 9 1 70 2]
    A = sample(sizes(1), sizes(2), type);
    C = on_device(@(a) a * a', A);
    assert(isequal(C, C'));
    judge('own transpose', C - A * A', norm(C, 1), A);
  end
  A = sample(70, 5, type);
  C = on_device(@(a) a.' * a, A);
  assert(isequal(C, C.'));
  judge('plain transpose', C - A.' * A, norm(A, 1) ^ 2, A);

  B = sample(5, 70, type);
  judge('host right', on_device(@(a) a * B, A) - A * B, norm(A * B, 1), A);
  judge('host left', on_device(@(b) A * b, B) - A * B, norm(A * B, 1), A);
  judge('three', on_device(@mtimes, A, B, A) - A * B * A, norm(A * B * A, 1), A);

  A = graded(9, 9, type, 0.5);
  for p = [-3 -1 0 1 2 7]
    judge('power', on_device(@(a) a ^ p, A) - A ^ p, norm(A ^ p, 1), A);
  end
end
disp('powers')  % expect: powers

% Blocks of a larger matrix.
A = sample(40, 40, 2);
[A11, A12, A21, A22] = FLA_Part_2x2(gpuArray(A), 15, 15, 'FLA_TL');
wanted = A(16:40, 1:15) * (A(1:15, 1:15) \ A(1:15, 16:40));
disp(norm(gather(A21 * (A11 \ A12)) - wanted) < 1e-10 * norm(wanted))  % expect: 1

disp(mat2str(gather(gpuArray([true false; true true]) * [1; 2])))  % expect: [1;3]
disp(class(gather(gpuArray(int8([100 1; 2 3])) * [2; 1])))         % expect: int8
disp(mat2str(gather(gpuArray([4 0; 0 9]) ^ 0.5)))                  % expect: [2 0;0 3]
disp(mat2str(gather(gpuArray([Inf 1; 1 1]) * [1+1i; 1])))          % expect: [Inf+Infi;2+1i]
