% The timeline has each task with its line and operands, and names that are valid JSON.
name = ['odd "name\' char([9 233]) '.m'];
file = fopen(name, 'w');
fprintf(file, '%s\n', 'A = FLAG_Obj_create(4 * eye(3));', '', 'FLAG_Chol(A);', 'B = gather(A) * ones(3);');
fclose(file);

FLAG_Trace('timeline.json');
source(name);
FLAG_Trace();
text = fileread('timeline.json');
events = strsplit(strtrim(text), "\n");
disp([text(1) events{end}])  % expect: []

tasks = regexp(text, '"cat":"task","name":"(\w+)","ts":[\d.]+,"dur":[\d.]+,"args":\{"line":(\d+)', 'tokens');
tasks = [tasks{:}];
fprintf('%s %s\n', tasks{:});
% expect: upload 1
% expect: chol 3
% expect: download 4
disp(numel(strfind(text, '"operands":"double, A 3x3"')))  % expect: 2
disp(any(strfind(text, 'odd \u0022name\u005c\u0009\u00e9.m"')))  % expect: 1
disp(any(strfind(text, '"cat":"wait"')))  % expect: 1

% Nothing is recorded once it is finished, and finishing twice is harmless.
FLAG_Obj_set(A, 0);
GLA_Trace();
disp(strcmp(text, fileread('timeline.json')))  % expect: 1
try, FLAG_Trace('nowhere/timeline.json'); catch err, disp(err.identifier); end  % expect: glame:device:failed
