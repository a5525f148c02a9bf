% Finding functions, completing names, and profiling.
1;
function r = costly(n)
  r = 0;
  pause(0.05);
  r = cheap(n) + cheap(n);
end
function r = cheap(n)
  % Doubles a xylophone.
  r = 2 * n;
end
function r = dear(n)
  % R = dear(N)
  %
  % Triples a marimba of 1.5 octaves,
  % or more. It is slow.
  r = 3 * n;
end
function offers(before, word)
  disp(['[' strjoin(__complete__(before, word), ' ') ']']);
end

[names, summaries] = lookfor('XYLOPHONE');
disp([names{:} ': ' summaries{:}])             % expect: cheap: Doubles a xylophone.
disp(any(strcmp(lookfor('Cholesky'), 'chol'))) % expect: 1
[~, summaries] = lookfor('marimba');
disp(summaries{1})                             % expect: Triples a marimba of 1.5 octaves, or more.
disp(max(cellfun(@numel, strsplit(help('chol'), "\n"))) <= 80)  % expect: 1

record.first.deep = 1; record.fit = 2;
offers('1 + ', 'recor')                        % expect: [record]
offers('', 'costl')                            % expect: [costly]
offers('', 'otherw')                           % expect: [otherwise]
offers('', 'record.fi')                        % expect: [record.first record.fit]
offers('', 'record.first.')                    % expect: [record.first.deep]
offers('', 'record.fit.')                      % expect: []
offers('', 'costly.')                          % expect: []
offers('chol(eye(2), ''', 'lo')                % expect: [lower]
offers('GLAS_Gemm(''', 'GLA_NO_')              % expect: [GLA_NO_TRANSPOSE]
offers('x = ''', 'up')                         % expect: []

profile on
costly(1);
profile off
costly(1);
entries = profile('info').FunctionTable;
entry = entries(strcmp({entries.FunctionName}, 'costly'));
disp([entry.NumCalls, entries(strcmp({entries.FunctionName}, 'cheap')).NumCalls])  % expect:    1   2
disp(entry.ExecutedLines(entry.ExecutedLines(:, 1) == 5, 2) >= 0.045)              % expect: 1
disp(any(strfind(evalc('profile report'), 'costly:5  pause(0.05);')))              % expect: 1
profile clear
disp(numel(profile('info').FunctionTable))                                         % expect: 0

object = FLAG_Obj_create(1);
disp([strcmp(whos('record').device, 'host'), strcmp(whos('object').device, 'host')])  % expect:   1  0
disp(whos('object').bytes)  % expect: 8
