% All nine functions, under every prefix and towards every side, against plain indexing.

function blocks = cut(A, heights, widths)
  % Row by row.
  rows = cumsum([0, heights]);
  cols = cumsum([0, widths]);
  blocks = {};
  for i = 1:numel(heights)
    for j = 1:numel(widths)
      blocks{end + 1} = A(rows(i) + 1:rows(i + 1), cols(j) + 1:cols(j + 1));
    end
  end
end

function yes = agree(blocks, expected)
  yes = true;
  for k = 1:numel(expected)
    block = gather(blocks{k});
    yes = yes && isequal(block, expected{k}) && strcmp(class(block), class(expected{k}));
  end
end

function [two, three, moved] = bands(total, outer, middle, from_end)
  % The lengths after Part, after a Repart from the other part, and after Cont.
  rest = total - outer - middle;
  two = [outer, middle + rest];
  three = [outer, middle, rest];
  moved = [outer + middle, rest];
  if from_end
    two = two(end:-1:1);
    three = three(end:-1:1);
    moved = moved(end:-1:1);
  end
end

function yes = one_step(prefix, forms, operand, A, sizes, middles, sides, heights, widths)
  expected = cut(A, heights{1}, widths{1});
  two = cell(size(expected));
  [two{:}] = feval([prefix 'Part_' forms{1}], operand, sizes{:}, sides{1});
  yes = agree(two, expected);

  expected = cut(A, heights{2}, widths{2});
  three = cell(size(expected));
  [three{:}] = feval([prefix 'Repart_' forms{1} '_to_' forms{2}], two{:}, middles{:}, sides{2});
  yes = yes && agree(three, expected);

  [two{:}] = feval([prefix 'Cont_with_' forms{2} '_to_' forms{1}], three{:}, sides{1});
  yes = yes && agree(two, cut(A, heights{3}, widths{3}));
end

function passed = every_side(prefix, operand, A, mb, nb, mi, ni)
  % 8 cases. Part takes mb by nb, and Repart mi by ni.
  [m, n] = size(A);
  quadrants = {'FLA_TL', 'GLA_TR'; 'FLAG_BL', 'FLA_BR'};
  ends = {'FLA_TOP', 'FLAG_BOTTOM'};
  flanks = {'GLA_LEFT', 'FLA_RIGHT'};
  passed = 0;
  for i = 1:2
    [heights{1:3}] = bands(m, mb, mi, i == 2);
    for j = 1:2
      [widths{1:3}] = bands(n, nb, ni, j == 2);
      passed = passed + one_step(prefix, {'2x2', '3x3'}, operand, A, {mb, nb}, {mi, ni}, ...
                                 {quadrants{i, j}, quadrants{3 - i, 3 - j}}, heights, widths);
    end
    [widths{1:3}] = bands(n, nb, ni, i == 2);
    passed = passed + one_step(prefix, {'2x1', '3x1'}, operand, A, {mb}, {mi}, ...
                               ends([i, 3 - i]), heights, {n, n, n}) ...
                    + one_step(prefix, {'1x2', '1x3'}, operand, A, {nb}, {ni}, ...
                               flanks([i, 3 - i]), {m, m, m}, widths);
  end
end

function passed = every_size(operand, A)
  % 48 cases, for a 5 by 6 matrix.
  passed = every_side('FLA_', operand, A, 2, 1, 2, 3) ...
         + every_side('FLAG_', operand, A, 0, 0, 1, 1) ...
         + every_side('GLA_', operand, A, 4, 5, 1, 1) ...
         + every_side('FLAOOC_', operand, A, 1, 2, 0, 0) ...
         + every_side('FLA_', operand, A, 5, 0, 0, 6) ...
         + every_side('FLA_', operand, A, 0, 0, 0, 0);
end

X = reshape(1:30, 5, 6);
mixed = X;
mixed(3, 3) = 1i;
for A = {X, single(X), X + 1i, mixed, int16(X), mod(X, 3) == 0, char(X + 64), num2cell(X), ...
         struct('a', num2cell(X), 'b', 'text')}
  fprintf('%s %d\n', class(A{1}), every_size(A{1}, A{1}));
end
% expect: double 48
% expect: single 48
% expect: double 48
% expect: double 48
% expect: int16 48
% expect: logical 48
% expect: char 48
% expect: cell 48
% expect: struct 48

passed = 0;
for mode = modes('type')
  A = sample(mode{1}, 5, 6, 0);
  passed = passed + every_size(inner_view(mode{1}, A), A);
end
disp(passed)  % expect: 192

disp(every_side('FLA_', 1:6, 1:6, 0, 2, 1, 3))                    % expect: 8
disp(every_side('FLA_', 7, 7, 0, 0, 1, 1))                        % expect: 8
disp(every_side('FLA_', zeros(0, 3), zeros(0, 3), 0, 1, 0, 1))    % expect: 8

% Without a size, the named side is empty.
[AT, AB] = FLA_Part_2x1(X, 'FLA_TOP');
[AL, AR] = FLA_Part_1x2(X, 'FLA_RIGHT');
disp(mat2str([size(AT), size(AB), size(AL), size(AR)]))  % expect: [0 6 5 6 5 6 5 0]

% Cont takes any arrays that line up, and gives the class that concatenation would.
[AT, AB] = FLA_Cont_with_3x1_to_2x1([1.5 2], int8([3 4]), 'ab', 'FLA_TOP');
fprintf('%s %s %s\n', class(AT), mat2str(double(AT)), AB)  % expect: int8 [2 2;3 4] ab
[AL, AR] = FLA_Cont_with_1x3_to_1x2(true, single(2), 1i, 'FLA_RIGHT');
fprintf('%s %s %d\n', class(AL), class(AR), isequal(AR, [2 1i]))  % expect: logical single 1

% The blocks of an object are views of it.
A = FLAG_Obj_create(zeros(3));
[ATL, ATR, ABL, ABR] = FLAG_Part_2x2(A, 1, 1, 'FLAG_TL');
[A00, A01, A02, A10, A11, A12, A20, A21, A22] = ...
    FLAG_Repart_2x2_to_3x3(ATL, ATR, ABL, ABR, 1, 1, 'FLAG_BR');
[ATL, ATR, ABL, ABR] = ...
    FLAG_Cont_with_3x3_to_2x2(A00, A01, A02, A10, A11, A12, A20, A21, A22, 'FLAG_TL');
FLAG_Obj_set(ATL, 1);
FLAG_Obj_set(A21, 2);
disp(mat2str(gather(A)))  % expect: [1 1 0;1 1 0;0 2 0]
