% Seeded calls on random views of two files, on the host and on the device, some of which fail.
% Host matrices get the same, and must agree exactly whenever they are compared.
rand('seed', 4);

function [V, i, j] = random_view(A)
  t = FLAOOC_Obj_info(A).tile_size;
  skipped = floor(rand(1, 2) .* size(A) / t);
  [~, ~, ~, V] = FLAOOC_Part_2x2(A, skipped(1), skipped(2), 'FLA_TL');
  kept = ceil(rand(1, 2) .* size(V) / t);
  V = FLAOOC_Part_2x2(V, kept(1), kept(2), 'FLA_TL');
  i = skipped(1) * t + (1:rows(V));
  j = skipped(2) * t + (1:columns(V));
end

function X = failing_block(i, j, last)
  X = i + j;
  assert(i(end) < last(1) || j(end) < last(2));
end

n = 13;
N = 'FLA_NO_TRANSPOSE';
model = {zeros(n), zeros(n)};
files = {stored(model{1}, 3), stored(model{2}, 4)};
[compared, wrong, caught] = deal(0);
for turn = 1:60
  k = randi(2);
  views = cell(5, 3);
  % All views first, since asking for the tile size waits.
  for v = 1:5
    [views{v, :}] = random_view(files{k});
  end
  for v = 1:5
    [V, i, j] = views{v, :};
    X = randi(5, numel(i), numel(j));
    switch randi(7)
      case 1
        FLAOOC_Axpy_matrix_to_object(2, X(end, :), V, numel(i), 1);
        model{k}(i(end), j) += 2 * X(end, :);
      case 2
        value = randi(2) - 1;
        FLAOOC_Obj_set(V, value);
        model{k}(i, j) = value;
      case 3
        FLAGOOC_GPU_to_OOC(FLAG_Scal(-1, FLAGOOC_OOC_to_GPU(V)), V);
        model{k}(i, j) *= -1;
      case 4
        other = FLAGOOC_Gemm(N, N, 1, stored(eye(n)(i, :), 0), files{3 - k}, 0, stored(zeros(numel(i), n), 0));
        FLAGOOC_Gemm(N, N, 1, other, stored(eye(n)(:, j), 0), -1, V);
        model{k}(i, j) = model{3 - k}(i, j) - model{k}(i, j);
      case 5
        try
          FLAOOC_Obj_fill(V, @(i, j) failing_block(i, j, size(V)));
        catch
          caught = caught + 1;
        end
      case 6
        try
          FLAG_Sqrt(stored(-1, 0));
          FLAGOOC_GPU_to_OOC(stored(X, 0), V);
        catch
          caught = caught + 1;
        end
      case 7
        compared = compared + 1;
        wrong = wrong + ~isequal(entries(V), model{k}(i, j));
    end
  end
  if mod(turn, 20) == 0
    name = FLAOOC_Obj_info(files{k}).file;
    FLAOOC_Obj_close(files{k});
    files{k} = FLAOOC_Obj_open(name);
  end
end
disp(compared > 20 && caught > 40 && wrong == 0)  % expect: 1
disp(isequal(cellfun(@entries, files, 'UniformOutput', false), model))  % expect: 1
