1;
function write_file(name, text)
  file = fopen(name, 'w');
  fputs(file, text);
  fclose(file);
end
write_file('tally.m', ["function n = tally(bad)\n% N = tally()\n%\n% Counts its calls.\n" ...
                       "persistent count = 0;\nif nargin > 0, print_usage(); end\nn = ++count;\nend\n"]);
disp([tally(), tally(), exist('tally'), exist('tally.m', 'file')])  % expect:    1   2   2   2
clear tally
disp(tally())  % expect: 1
disp(strcmp(which('tally'), fullfile(pwd(), 'tally.m')))  % expect: 1
printf('%s', help('tally'));
% expect:  N = tally()
% expect:
% expect:  Counts its calls.
try, tally(1); catch err, disp(err.message); end
% expect: Invalid call to tally.  Correct usage is:
% expect:
% expect:  N = tally()
try, fileparts(); catch err, disp(err.message); end
% expect: Invalid call to fileparts.  Correct usage is:
% expect:
% expect:  -- [FOLDER, NAME, EXTENSION] = fileparts(FILE)
help pwd
% expect:  -- FOLDER = pwd()
% expect:
% expect:     The working folder.
disp(any(strcmp(strsplit(help()), 'cellfun')))  % expect: 1
try, doc('no_such_name'); catch err, disp(err.identifier); end  % expect: glame:help:unknown

write_file('tally.m', "function n = tally()\nn = -1;\nend\n");
disp(tally())  % expect: -1
delete('tally.m');
disp(exist('tally'))  % expect: 0

which sin  % expect: 'sin' is a built-in function
write_file('FLA_Part_2x2.m', "function FLA_Part_2x2()\nend\n");
disp(numel(strfind(evalc('which FLA_Part_2x2'), 'is used in place of')))  % expect: 1

offset = 1;
f = str2func('@(x) x + offset');
try, f(1); catch err, disp(err.identifier); end  % expect: Octave:undefined-function
[text, value] = evalc('offset + 1');
disp(value)  % expect: 2
whos offset
% expect: Variables visible from the current scope:
% expect:
% expect:   Attr   Name           Size          Bytes  Device  Class
% expect:   ====   ====           ====          =====  ======  =====
% expect:          offset          1x1              8  host    double
% expect:
% expect: Total is 1 elements using 8 bytes
% expect:
global kept
clear all
disp(numel([who(); who('global')]))  % expect: 0
