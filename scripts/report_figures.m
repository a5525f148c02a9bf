% Redraws Figures 8 to 10 of the GLAME@lab report for this machine.
%
%   glame scripts/report_figures.m [N [FORMAT]]
%
% It writes figure8, figure9 and figure10 in the working folder, by default as PNG. The method and
% N are those of cholesky_experiment.m. The report's curves for Fortran have no counterpart in M:
% here GLAS_Chol, which does the whole work in one call, stands in for them.

function draw_speeds(orders, gflops, names, heading)
  markers = {'o-', 's-', '^-', 'o--', 's--', '^--'};
  for k = 1:numel(names)
    ran = ~isnan(gflops(k, :));
    plot(orders(ran), gflops(k, ran), markers{k}, 'LineWidth', 1.2, 'DisplayName', names{k});
    hold on;
  end
  finish_panel(heading, 'GFLOP/s');
  ylim([0, 1.5 * max(gflops(:))]);  % room for the legend
end

function draw_contenders(results, pattern, heading)
  chosen = ~cellfun(@isempty, regexp(results.names, pattern, 'once'));
  draw_speeds(results.orders, results.gflops(chosen, :), results.names(chosen), heading);
end

function finish_panel(heading, unit)
  title(heading);
  xlabel('Order of the matrix');
  ylabel(unit);
  legend('Location', 'northwest');
  grid on;
end

function seconds = repartitioning_time(n)
  % The loop of chol_object_blk with nothing to compute.
  A = FLAG_Obj_create('FLAG_FLOAT', n, n);
  nb = block_size(n);
  start = tic;
  [ATL, ATR, ABL, ABR] = FLAG_Part_2x2(A, 0, 0, 'FLAG_TL');
  while FLAG_Obj_length(ATL) < FLAG_Obj_length(A)
    b = min(FLAG_Obj_length(ABR), nb);
    [A00, A01, A02, A10, A11, A12, A20, A21, A22] = ...
        FLAG_Repart_2x2_to_3x3(ATL, ATR, ABL, ABR, b, b, 'FLAG_BR');
    [ATL, ATR, ABL, ABR] = ...
        FLAG_Cont_with_3x3_to_2x2(A00, A01, A02, A10, A11, A12, A20, A21, A22, 'FLAG_TL');
  end
  seconds = toc(start);
end

function gflops = trsm_speeds(n)
  % On objects that are on the device already, then on host arrays.
  L = tril(random_definite(n));
  B = rand(n, 'single');
  [L_object, X_object] = deal(FLAG_Obj_create(L), FLAG_Obj_create(B));
  wait(gpuDevice());
  start = tic;
  FLAG_Trsm('FLAG_LEFT', 'FLAG_LOWER_TRIANGULAR', 'FLAG_NO_TRANSPOSE', 'FLAG_NONUNIT_DIAG', ...
            1, L_object, X_object);
  wait(gpuDevice());
  seconds = toc(start);
  start = tic;
  X = GLAS_Trsm('GLA_LEFT', 'GLA_LOWER_TRIANGULAR', 'GLA_NO_TRANSPOSE', 'GLA_NONUNIT_DIAG', ...
                1, L, B);
  seconds(2, 1) = toc(start);
  gflops = n ^ 3 ./ seconds / 1e9;

  probe = rand(n, 1, 'single');
  residual = norm(L * [gather(X_object) * probe, X * probe] - B * probe) / norm(B * probe);
  if ~(residual < 1e-4)
    error('glame:scripts:residual', 'Trsm: residual %g at n = %d', residual, n);
  end
end

function draw_overheads(results)
  speeds = results.gflops(strcmp(results.names, 'objects, variant 1'), :);
  orders = results.orders(~isnan(speeds));
  whole = orders .^ 3 / 3 ./ speeds(~isnan(speeds)) / 1e9;
  subplot(1, 2, 1);
  semilogy(orders, 1e3 * whole, 'o-;whole factorization, variant 1;', ...
           orders, 1e3 * arrayfun(@repartitioning_time, orders), 's-;repartitioning alone;', ...
           'LineWidth', 1.2);
  finish_panel('Cost of repartitioning', 'Milliseconds');
  ylim(ylim() .* [1, 10]);  % room for the legend

  trsm_speeds(orders(1));  % loads the kernels
  gflops = cell2mat(arrayfun(@trsm_speeds, orders, 'UniformOutput', false));
  subplot(1, 2, 2);
  draw_speeds(orders, gflops, {'on objects', 'simple, with transfers'}, 'Triangular solve');
end

function start_figure(panels)
  figure('Position', [0, 0, 560 * panels, 440]);
end

function save_figure(number, format)
  device = gpuDevice();
  sgtitle(sprintf('Figure %d, in single precision on %s', number, device.Name), ...
          'Interpreter', 'none');
  print(sprintf('figure%d.%s', number, format), '-r96');
end

words = argv();
format_name = 'png';
if numel(words) > 1
  format_name = words{2};
end
orders = orders_up_to(words);
contenders = all_contenders();
contenders = contenders(~strncmp(contenders(:, 1), 'recursive', 9), :);
contenders(strcmp(contenders(:, 1), 'GLAS_Chol'), 1) = {'one built-in call'};

FLAG_Init();
results.names = contenders(:, 1);
results.gflops = race(contenders, orders);
results.orders = orders(1:size(results.gflops, 2));

start_figure(2);
subplot(1, 2, 1);
draw_contenders(results, '^(objects|chol)', 'Cholesky on objects');
subplot(1, 2, 2);
draw_contenders(results, '^(simple|FLAME)', 'Cholesky with the simple interface');
save_figure(8, format_name);

start_figure(1);
draw_contenders(results, '^one|^(objects|hybrid), variant 1', 'Cholesky, pure and hybrid');
save_figure(9, format_name);

start_figure(2);
draw_overheads(results);
save_figure(10, format_name);
FLAG_Finalize();
