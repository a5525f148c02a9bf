% Statements after the functions of a file are ignored by a call, and run when it is a script.
file = fopen('doubled.m', 'w');
fprintf(file, 'function y = doubled(x)\n  y = twice(x);\nend\ndisp(doubled(4))\nreturn\n');
fprintf(file, 'function y = twice(x)\n  y = 2 * x;\nend\n');
fclose(file);
disp(doubled(1))      % expect: 2
source('doubled.m')   % expect: 8
disp(doubled(3))      % expect: 6
