% The slides' refinement: a factor in single, an answer in double.
addpath(fullfile(fileparts(mfilename('fullpath')), '..', '..', '..', 'scripts'));

n = 40;
[Q, ~] = qr(sin((1:n)' * (1:n)));
definite = @(condition) Q * diag(logspace(0, -log10(condition), n)) * Q';
wanted = [cos(1:n)', zeros(n, 1), 1e-60 * ones(n, 1)];

A = definite(1e3);
[x, steps] = solve_refined(A, A * wanted, 16);
disp(all(max(abs(x - wanted)) <= 1e-11 * max(abs(wanted))))   % expect: 1
disp(steps >= 2 && steps <= 6)                                % expect: 1

[x, steps] = solve_refined(A, zeros(n, 1), 16);
disp([any(x), steps])                                         % expect:    0   0

% Single takes this for another positive definite matrix, and the corrections are far too small.
A = [1, 1 + 4e-8; 1 + 4e-8, 1 + 8.001e-8];
try
  solve_refined(A, [1; 0], 2);
catch failure
  disp(failure.identifier)                                    % expect: glame:refine:stalled
end

solve_refined([1 2; 2 1], [1; 1], 2)              % expect error: glame:device:notPositiveDefinite
