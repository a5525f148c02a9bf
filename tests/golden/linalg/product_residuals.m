% Every way to fold a transpose into a product, over shapes and pairs of types, against sums.
1;
function C = by_sums(A, B)
  C = zeros(rows(A), columns(B));
  for k = 1:columns(A)
    C = C + A(:, k) .* B(k, :);
  end
end

for kinds = [1 1; 2 2; 3 3; 4 4; 1 3; 3 1; 2 3; 4 1]'
  for sizes = [1 4 1; 5 4 1; 1 4 3; 5 1 3; 5 4 3; 35 34 33; 3 0 2; 0 3 2]'
    A = sample_matrix(sizes(1), sizes(2), kinds(1), 1);
    B = sample_matrix(sizes(2), sizes(3), kinds(2), 2);
    [At, Ah, Bt, Bh] = deal(A.', A', B.', B');
    products = {A * B, At.' * B, Ah' * B, A * Bt.', A * Bh', ...
                At.' * Bt.', At.' * Bh', Ah' * Bt.', Ah' * Bh'};
    for k = 1:9
      check_close(sprintf('product %d', k), products{k}, by_sums(A, B));
    end
    grams = {A * A', A' * A, A * A.', A.' * A};
    wanted = {by_sums(A, Ah), by_sums(Ah, A), by_sums(A, At), by_sums(At, A)};
    for k = 1:4
      check_close(sprintf('gram %d', k), grams{k}, wanted{k});
    end
    exact = [ishermitian(grams{1}), ishermitian(grams{2}), issymmetric(grams{3}), ...
        issymmetric(grams{4})];
    check_close('exact symmetry', double(exact), [1 1 1 1]);
  end
end
check_close()  % expect: 896 checks
