% Page operations against loops over the pages, with broadcasting.
for kind = 1:4
  X = reshape(sample_matrix(3, 12, kind, 1), 3, 3, 4) + 2 * eye(3);
  Y = reshape(sample_matrix(3, 4, kind, 2), 3, 2, 1, 2);
  [Z, H, S] = deal(pagemtimes(X, Y), pagemtimes(Y, 'ctranspose', X, 'transpose'), ...
      pagemldivide(X, Y));
  [St, Sr] = deal(pagemldivide(X, 'transpose', Y), ...
      pagemrdivide(pagectranspose(Y), X, 'ctranspose'));
  [inverses, rconds] = pageinv(X);
  [U, D, V] = pagesvd(X);
  for i = 1:4
    for j = 1:2
      [A, B] = deal(X(:, :, i), Y(:, :, 1, j));
      check_close('pagemtimes', Z(:, :, i, j), A * B);
      check_close('pagemtimes with flips', H(:, :, i, j), B' * A.');
      check_close('pagemldivide', S(:, :, i, j), A \ B);
      check_close('pagemldivide with a flip', St(:, :, i, j), A.' \ B);
      check_close('pagemrdivide', Sr(:, :, i, j), B' / A');
    end
    check_close('pageinv', [inverses(:, :, i), rconds(i) * [1; 1; 1]], ...
        [inv(A), rcond(A) * [1; 1; 1]]);
    check_close('pagetranspose', pagetranspose(X)(:, :, i), A.');
    check_close('pagenorm', pagenorm(X, 1)(i), norm(A, 1));
    check_close('pageeig', pageeig(X)(:, :, i), eig(A));
  end
  check_close('pagesvd', pagemtimes(pagemtimes(U, D), pagectranspose(V)), X);
  check_close('pagepinv', pagemtimes(pagepinv(Y), Y), repmat(eye(2), [1 1 1 2]));
  check_close('rectangular', pagemldivide(Y, Y), repmat(eye(2), [1 1 1 2]));
end
check_close()                                              % expect: 236 checks
show(pagemtimes(cat(3, 2, 3), [1 2])(:, :))                % expect: [2 4 3 6]
show(pagetranspose(int8(cat(3, [1 2], [3 4])))(:, :))      % expect: int8:[1 3;2 4]
show(size(pagemtimes(ones(2, 0, 3), ones(0, 4))))          % expect: [2 4 3]
show(size(pagemtimes(ones(2, 3, 0), ones(3, 4))))          % expect: [2 4 0]
show(size(pagesvd(ones(2, 3, 0))))                         % expect: [2 1 0]
failure('pagemtimes(ones(2, 2, 2), ones(2, 2, 3))')        % expect: Octave:nonconformant-args
failure('pagemtimes(ones(2, 3), ones(2, 3))')              % expect: Octave:nonconformant-args
failure('pagemldivide(ones(2), ones(3, 1))')               % expect: Octave:nonconformant-args
failure('pageinv(ones(2, 3, 2))')                          % expect: glame:linalg:square
warning('error', 'Octave:singular-matrix');
failure('pageinv(cat(3, eye(2), ones(2)))')                % expect: Octave:singular-matrix
