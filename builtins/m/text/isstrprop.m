function tf = isstrprop(s, property)
% TF = isstrprop(S, PROPERTY)
%
% Which characters of S have the PROPERTY: alpha, alphanum, cntrl, digit, graphic, lower,
% print, punct, upper, wspace or xdigit.
  if nargin < 2
    print_usage();
  end
  tests = struct('alpha', @isalpha, 'alnum', @isalnum, 'alphanum', @isalnum, 'cntrl', @iscntrl, ...
                 'digit', @isdigit, 'graph', @isgraph, 'graphic', @isgraph, 'lower', @islower, ...
                 'print', @isprint, 'punct', @ispunct, 'space', @isspace, 'wspace', @isspace, ...
                 'upper', @isupper, 'xdigit', @isxdigit);
  test = tests.(validatestring(property, fieldnames(tests), 'isstrprop'));
  tf = test(s);
end
