function profshow(info, count)
  % profshow(INFO)
  % profshow(INFO, N)
  %
  % Prints the N costliest functions and lines, by default 10, of INFO = profile("info").
  if nargin < 1
    info = profile('info');
  end
  if nargin < 2
    count = 10;
  end
  entries = info.FunctionTable;
  if isempty(entries)
    disp('Nothing was profiled: run a script or a function after ''profile on''.');
    return;
  end

  total = sum([entries.TotalTime]);
  [~, order] = sort([entries.TotalTime], 'descend');
  printf('%10s %6s %10s  %s\n', 'Seconds', 'Share', 'Calls', 'Function');
  for entry = entries(order(1:min(count, end)))'
    printf('%10.4f %5.1f%% %10d  %s\n', entry.TotalTime, 100 * entry.TotalTime / total, ...
           entry.NumCalls, entry.FunctionName);
  end

  % Rows of line number, seconds and function.
  ran = zeros(0, 3);
  for k = 1:numel(entries)
    own = entries(k).ExecutedLines;
    ran = [ran; own, repmat(k, rows(own), 1)];
  end
  ran = sortrows(ran, -2);
  printf('\n%10s %6s  %s\n', 'Seconds', 'Share', 'Line');
  for row = ran(1:min(count, end), :)'
    entry = entries(row(3));
    printf('%10.4f %5.1f%%  %s:%d  %s\n', row(2), 100 * row(2) / total, entry.FunctionName, ...
           row(1), source_line(entry.Source, row(1)));
  end
end

function text = source_line(source, number)
  ends = [0, find(source == "\n"), numel(source) + 1];
  text = strtrunc(strtrim(source(ends(number) + 1:ends(number + 1) - 1)), 60);
end
