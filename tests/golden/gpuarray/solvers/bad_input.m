% A GPU array gives the errors, the warnings and the special values that a host array gives.
1;

function [id, message, value] = outcome(f, A)
  lastwarn('', '');
  value = [];
  try
    evalc('value = gather(f(A));');
    [message, id] = lastwarn();
    message = regexprep(message, 'rcond = .*', '');
  catch failure
    [id, message] = deal(failure.identifier, failure.message);
  end
end

calls = {@(a) a \ ones(rows(a), 1), @(a) ones(1, columns(a)) / a, @(a) a \ ones(7, 1), ...
         @(a) ones(1, 7) / a, @(a) a' * ones(7, 2), @(a) a ^ -1, @(a) a ^ 2, @inv, @det, ...
         @rcond, @chol, @(a) chol(a, 'sideways'), @cholinv, @(a) chol2inv(a == 1), @lu, @qr, ...
         @svd, @eig, @hess, @(a) eig(a, eye(7)), @(a) qr(a, ones(7, 2)), @(a) svd(a, 'thin')};
matrices = {[1 2; 2 4], zeros(3), [1 1; 0 0], [1 2; 2 1], [2 1; 0 1e-30], [1e-30 2e-30; 3 4], ...
            diag([1 1e-30]) * [2 1; 1 2] * diag([1 1e-5]), [1 NaN; 2 3], [NaN NaN; NaN NaN], ...
            [1 NaN; 0 3], [1 2 3; 4 5 NaN], [1 2 3; 4 5 7], [], zeros(0, 3), zeros(3, 0), ...
            [1 Inf; 2 3], [Inf Inf; Inf Inf], eye(40) + 1 + 0 ./ (magic(40) ~= 77), ...
            ones(2, 2, 2), 0, NaN, [true true; false true]};
seen = {};
for scale = {1, single(1), 1 + 1i}
  for m = 1:numel(matrices)
    A = matrices{m} * scale{1};
    for c = 1:numel(calls)
      [id, message, value] = outcome(calls{c}, A);
      [gpu_id, gpu_message, gpu_value] = outcome(calls{c}, gpuArray(A));
      alike = size_equal(value, gpu_value) && ...
              all(isfinite(value(:))) == all(isfinite(gpu_value(:)));
      if ~strcmp(id, gpu_id) || ~strcmp(message, gpu_message) || ~alike
        printf('%s of matrix %d times %s: "%s" and %s on the host, "%s" and %s on the GPU\n', ...
               func2str(calls{c}), m, num2str(scale{1}), message, mat2str(value, 3), ...
               gpu_message, mat2str(gpu_value, 3));
      end
      seen{end + 1} = id;
    end
  end
end
wanted = {'Octave:singular-matrix', 'Octave:nearly-singular-matrix', ...
          'Octave:nonconformant-args', 'glame:linalg:notPositiveDefinite', ...
          'glame:linalg:notFinite', 'glame:linalg:square'};
disp(all(ismember(wanted, seen)))  % expect: 1

for f = {@svd, @eig, @(a) eig(a + a'), @(a) eig(a + a', eye(2))}
  disp(isempty(outcome(f{1}, gpuArray([1 Inf; 2 3]))))
end
% expect: 0
% expect: 0
% expect: 0
% expect: 0

[~, minor] = chol([1 0 0; 0 Inf NaN; 0 NaN 1]);
disp(minor)  % expect: 3

% What only the host can do is named as a round trip.
warning('on', 'glame:gpu:round-trip');
disp(outcome(@(a) a \ [1; 2; 3], gpuArray([1 2; 2 4; 3 6])))  % expect: glame:gpu:round-trip
disp(outcome(@(a) eig(a, 'nobalance'), gpuArray([1 2; 3 4])))  % expect: glame:gpu:round-trip
disp(outcome(@lu, gpuArray([1 NaN; 3 4])))  % expect: glame:gpu:round-trip
