% Host blocks share storage, and Cont grows them in place. None of that may show.

A = reshape(1:400, 20, 20);
original = A + 0;
[ATL, ATR, ABL, ABR] = FLA_Part_2x2(A, 10, 10, 'FLA_TL');
ATL(1) = -1;
A(20, 20) = -2;
fprintf('%d %d %d %d\n', A(1), ATL(1), A(end), ABR(end))  % expect: 1 -1 -2 400

% Two joins that grow one block in the same direction must not write over each other.
[top, ~] = FLA_Cont_with_3x1_to_2x1(original, ones(2, 20), zeros(30, 20), 'FLA_TOP');
[first, ~] = FLA_Cont_with_3x1_to_2x1(top, 2 * ones(2, 20), zeros(28, 20), 'FLA_TOP');
[second, ~] = FLA_Cont_with_3x1_to_2x1(top, 3 * ones(2, 20), zeros(28, 20), 'FLA_TOP');
disp(isequal(top, [original; ones(2, 20)]))       % expect: 1
disp(isequal(first, [top; 2 * ones(2, 20)]))      % expect: 1
disp(isequal(second, [top; 3 * ones(2, 20)]))     % expect: 1

% Neighbours in the wrong order, and a scalar that differs only in the sign of zero.
[left, right] = FLA_Part_1x2(original, 10, 'FLA_LEFT');
[swapped, ~] = FLA_Cont_with_1x3_to_1x2(right, left, zeros(20, 0), 'FLA_LEFT');
disp(isequal(swapped, original(:, [11:20, 1:10])))  % expect: 1
[head, ~] = FLA_Part_2x1(zeros(40, 1), 30, 'FLA_TOP');
[head, ~] = FLA_Cont_with_3x1_to_2x1(head, -0, zeros(9, 1), 'FLA_TOP');
disp(1 / head(end))  % expect: -Inf

% Sweeps from every corner that change a random choice of blocks at each step. Every quadrant ever
% returned is kept, and compared at the end with what concatenation gave at the time.
function passed = sweep(A, start, towards, most, chance)
  [Q{1:4}] = FLA_Part_2x2(A, 0, 0, start);
  rest = find(strcmp(towards, {'FLA_TL', 'FLA_TR', 'FLA_BL', 'FLA_BR'}));
  row_groups = {1:1 + (rest > 2), 2 + (rest > 2):3};
  col_groups = {1:2 - mod(rest, 2), 3 - mod(rest, 2):3};
  kept = {};
  expected = {};
  while any(size(Q{rest}) > 0)
    step = min(size(Q{rest}), ceil(most * rand(1, 2)));
    [B{1:9}] = FLA_Repart_2x2_to_3x3(Q{:}, step(1), step(2), towards);
    for k = find(rand(1, 9) < chance)
      B{k} = B{k} + k;
    end
    [Q{1:4}] = FLA_Cont_with_3x3_to_2x2(B{:}, start);
    kept = [kept, Q];
    for i = 1:2
      for j = 1:2
        strips = {};
        for row = row_groups{i}
          strips{end + 1} = [B{3 * row - 3 + col_groups{j}}];
        end
        expected{end + 1} = vertcat(strips{:});
      end
    end
  end
  passed = isequal(kept, expected);
end

rand('seed', 1);
A = reshape(1:1800, 40, 45);
passed = 0;
for corners = {'FLA_TL', 'FLA_TR', 'FLA_BL', 'FLA_BR'; 'FLA_BR', 'FLA_BL', 'FLA_TR', 'FLA_TL'}
  for most = [1 6]
    for chance = {0, 0.1, 0.6, [0 0 0 0 1 0 0 0 0], [0 1 0 1 1 1 0 1 0]}
      passed = passed + sweep(A, corners{:}, most, chance{1}) ...
                      + sweep(single(A + 1i), corners{:}, most, chance{1});
    end
  end
end
disp(passed)                                 % expect: 80
disp(isequal(A, reshape(1:1800, 40, 45)))    % expect: 1
