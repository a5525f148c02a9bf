% Transposes and products of pages on the GPU, against the host.
randn('state', 1);
modes = {'none', 'transpose', 'ctranspose'};
flips = {@(X) X, @pagetranspose, @pagectranspose};
counts = {5, 5; 1, 4; 3, 1; [3, 1, 2], [1, 4, 2]};
warning('error', 'glame:gpu:round-trip');
for kind = 1:4
  for c = 1:rows(counts)
    X = random_pages(kind, [7, 35, counts{c, 1}]);
    Y = random_pages(kind, [35, 2, counts{c, 2}]);
    assert(on_gpu(@pagetranspose, X), pagetranspose(X));
    assert(on_gpu(@pagectranspose, Y), pagectranspose(Y));
    for i = 1:3
      for j = 1:3
        Z = on_gpu(@pagemtimes, flips{i}(X), modes{i}, flips{j}(Y), modes{j});
        judge('pagemtimes', Z - pagemtimes(X, Y), norms(X) .* norms(Y));
      end
    end
  end
end
judge()                                                      % expect: 144 judged
warning('off', 'glame:gpu:round-trip');

mixed = gather(pagemtimes(gpuArray(single(cat(3, [1 2], [3 4]))), [1i; 1]));
disp([class(mixed), mat2str(mixed(:, :))])                   % expect: single[2+1i 4+3i]
disp(mat2str(on_gpu(@pagemtimes, cat(3, 2, 3), 'none', [1; 2], 'transpose')(:, :)))
% expect: [2 4 3 6]
disp(mat2str(on_gpu(@pagemtimes, ones(1, 0, 2), ones(0, 1))(:, :)))   % expect: [0 0]
disp(mat2str(size(on_gpu(@pagemtimes, ones(2, 3, 0), ones(3, 4)))))   % expect: [2 4 0]
disp(mat2str(on_gpu(@pagemtimes, cat(3, [NaN 1], [1 1]), [0; 1])(:, :)))  % expect: [NaN 1]
complaint(@pagemtimes, ones(2, 2, 2), ones(2, 2, 3))
% expect: pagemtimes: dimension 3 is 2 in one array and 3 in the other
complaint(@pagemtimes, ones(2, 3), ones(2, 3))
% expect: operator *: nonconformant arguments (op1 is 2x3, op2 is 2x3)
