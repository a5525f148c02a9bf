% Seeded programs that copy, view and overwrite arrays must end alike on the host and the GPU.
1;

function item = pick(items)
  item = items{randi(numel(items))};
end

function x = overwritten(x)
  x(1) = 1;
  x += 1;
end

% X and Y stand for variables, I and J for subscripts.
function text = statement()
  text = pick({'X = Y', 'X = X + X''', 'X -= Y''', 'X = mod(X * Y, 7)', 'X = abs(X - Y) + X', ...
               'X(I, J) = Y(I, J)', 'X(I, J) = X(J, I)''', 'X(I, J) += Y(I, J)', 'X(I, J) = 7', ...
               'X(I) = Y(J)', 'X(Y > 1) = Y(Y > 1)', 'X(X > 2) = X(1)', 'X(:, end:-1:1) = X', ...
               'X = reshape(Y(:), 4, 4)', 'X = overwritten(Y) - Y', 'X = double(Y)', ...
               'X = X + (X += 1)', 'X(:, 5) = Y(:, 1); X(:, 2) = []', '[X, Y] = deal(Y, X)', ...
               'held.x = X', 'held.x(I, J) = 3', 'X = held.x', 'f = @() X', 'X = f()', ...
               '[p, q, r, s] = FLA_Part_2x2(X, 2, 2, ''FLA_TL'')', 'p(1) = 9', 's += p', ...
               's = s - r * q', 'q = -q', 'X = [p, q; r, s]', 'X(1:2, 2:3) = s'});
  for name = 'XY'
    text = strrep(text, name, pick({'a', 'b', 'c'}));
  end
  for name = 'IJ'
    text = strrep(text, name, pick({':', '2', 'end', '2:3', 'end:-1:1', '[2 2 1]', '[]', ...
                                    'place([3 1])', 'place([true false true true])'}));
  end
end

function outcome = run_program(program, place)
  a = place(magic(4) - 8);
  b = place(reshape(1:16, 4, 4));
  c = a;
  held.x = b;
  f = @() a;
  [p, q, r, s] = FLA_Part_2x2(b, 2, 2, 'FLA_TL');
  messages = cell(size(program));
  for k = 1:numel(program)
    eval([program{k}, ';'], 'messages{k} = lasterr();');
  end
  outcome = [messages, cellfun(@gather, {a, b, c, held.x, f(), p, q, r, s}, 'UniformOutput', false)];
end

rng(1);
agreed = 0;
for trial = 1:40
  program = arrayfun(@(k) statement(), 1:12, 'UniformOutput', false);
  if isequal(run_program(program, @gpuArray), run_program(program, @(x) x))
    agreed++;
  else
    disp(strjoin(program, '; '));
  end
end
disp(agreed)  % expect: 40
