% The timeline has the reads and writes of tiles, with their lines, and no two overlap on a track.
function events = disk_events(text, track)
  tid = regexp(text, ['"tid":(\d+),"name":"thread_name","args":\{"name":"' track '"'], 'tokens', 'once');
  pattern = ['"tid":' tid{1} ',"cat":"disk","name":"([^"]+)","ts":([\d.]+),' ...
             '"dur":([\d.]+),"args":\{"line":(\d+),"file":"[^"]*work.m",' ...
             '"operands":"([^"]*)"\}\}'];
  found = regexp(text, pattern, 'tokens');
  events = vertcat(found{:});
end

function report(events)
  [labels, ~, which] = unique(strcat(events(:, 4), ':', events(:, 1)));
  for k = 1:numel(labels)
    fprintf('%s x%d\n', labels{k}, nnz(which == k));
  end
  starts = str2double(events(:, 2));
  ends = starts + str2double(events(:, 3));
  assert(all(starts(2:end) >= ends(1:end - 1) - 0.002));
end

A = FLAOOC_Obj_create('FLA_DOUBLE', 5, 3, 3, 'traced');
FLAOOC_Obj_set(A, 1);
FLAOOC_Obj_close(A);
file = fopen('work.m', 'w');
fprintf(file, '%s\n', 'FLAOOC_object_to_matrix(1, 1, A, 1, 1);', 'G = FLAGOOC_OOC_to_GPU(A);', ...
        'FLAGOOC_GPU_to_OOC(G, A);', 'FLAOOC_Obj_fill(A, @(i, j) i + j);', ...
        'FLAOOC_Axpy_matrix_to_object(1, 1, A, 5, 3);');
fclose(file);
A = FLAOOC_Obj_open('traced');
FLAG_Trace('timeline.json');
source('work.m');
FLAG_Trace();
text = fileread('timeline.json');

reads = disk_events(text, 'disk reads');
report(reads)
% expect: 1:read x1
% expect: 2:read and upload x1
% expect: 2:upload from RAM x1
disp(reads{strcmp(reads(:, 1), 'read and upload'), 5})  % expect: double, 2x3 at (4,1) of traced

% The last edit is still in RAM when the timeline ends, and is recorded too.
report(disk_events(text, 'disk writes'))
% expect: 3:download and write x2
% expect: 3:end of change x1
% expect: 4:checkpoint x1
% expect: 4:write x2
% expect: 5:end of change x1
% expect: 5:write x1
