% The experiment of the GLAME@lab report: the speed of every form of the Cholesky factorization.
%
%   glame scripts/cholesky_experiment.m [N]
%
% As in the report, the matrices are in single precision and each time includes the transfers to
% the device and back. The order doubles up to N, by default 16384, and a method drops out once it
% gets slow, which fits the run to the machine.

function print_table(names, orders, gflops, residuals)
  fprintf('%-28s%s  residual\n', 'n', sprintf('%9d', orders));
  for k = 1:numel(names)
    speeds = strrep(sprintf('%9.1f', gflops(k, :)), 'NaN', '  -');
    fprintf('%-28s%s  %8.1e\n', names{k}, speeds, residuals(k));
  end
end

orders = orders_up_to(argv());
contenders = all_contenders();

FLAG_Init();
fprintf('Cholesky in single precision, GFLOP/s with transfers\n\n');

[gflops, residuals] = race(contenders, orders);
print_table(contenders(:, 1), orders(1:size(gflops, 2)), gflops, residuals);
FLAG_Finalize();
