% Gemm, Syrk and Trsm in every mode, with ragged edges, and with each operand on disk, in tiles of
% its own size, or an object. The products are of small whole numbers, so they are exact.
rand('seed', 1);
tilings = [3 3 3; 4 3 5; 0 3 3; 3 0 4; 4 4 0; 0 0 2; 20 2 3; 0 0 0];
turn = 0;
wrong = 0;
for mode = modes('type', 'trans', 'trans')
  [type, trans_a, trans_b] = mode{:};
  turn = turn + 1;
  t = tilings(mod(turn, 8) + 1, :);
  [A, B, C] = deal(sample(type, 7, 8, 1), sample(type, 8, 10, 2), sample(type, 7, 10, 3));
  result = FLAGOOC_Gemm(trans_a, trans_b, 2, stored(op(trans_a, A), t(1), type), ...
                        stored(op(trans_b, B), t(2), type), -3, stored(C, t(3), type));
  wrong = wrong + ~isequal(entries(result), 2 * A * B - 3 * C);
end
fprintf('%d of %d\n', wrong, turn);  % expect: 0 of 36

for mode = modes('type', 'uplo')
  for trans = {'FLAG_NO_TRANSPOSE', 'FLAG_TRANSPOSE'}
    [type, uplo] = mode{:};
    turn = turn + 1;
    t = tilings(mod(turn, 8) + 1, :);
    [A, C] = deal(sample(type, 10, 7, 1), sample(type, 10, 10, 2));
    result = FLAGOOC_Syrk(uplo, trans{1}, 2, stored(op(trans{1}, A), t(1), type), -3, ...
                          stored(C, t(3), type));
    changed = tril(true(10));
    if strcmp(uplo, 'FLAG_UPPER_TRIANGULAR')
      changed = changed';
    end
    full = 2 * A * A.' - 3 * C;
    C(changed) = full(changed);
    wrong = wrong + ~isequal(entries(result), C);
  end
end
fprintf('%d of %d\n', wrong, turn);  % expect: 0 of 52

types = modes('type');
for mode = modes('side', 'uplo', 'trans', 'diag')
  for repeat = 1:2
    [side, uplo, trans, unit] = mode{:};
    turn = turn + 1;
    type = types{mod(floor(turn / 3), 4) + 1};
    t = tilings(mod(turn, 7) + 1, :);
    [A, B] = deal(scattered(type, 10, 10) / 4 + 2 * eye(10), scattered(type, 10, 7));
    T = tril(A);
    if strcmp(uplo, 'FLAG_UPPER_TRIANGULAR')
      T = triu(A);
    end
    if strcmp(unit, 'FLAG_UNIT_DIAG')
      T(1:11:end) = 1;
    end
    if strcmp(side, 'FLAG_LEFT')
      expected = 2 * (op(trans, T) \ B);
    else
      B = B.';
      expected = 2 * B / op(trans, T);
    end
    result = FLAGOOC_Trsm(side, uplo, trans, unit, 2, stored(A, t(1), type), stored(B, t(3), type));
    wrong = wrong + ~agrees(entries(result), expected);
  end
end
fprintf('%d of %d\n', wrong, turn);  % expect: 0 of 100
