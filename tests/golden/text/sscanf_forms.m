% Shapes.
show(sscanf('1 2 3', '%d'), sscanf('x', '%d'), sscanf('1 2 3', '%d', 2), sscanf('1 2 3', '%d', 0))
show(sscanf('1 2 3', '%d', [2 2]), sscanf('1 2 3', '%d', [1 Inf]), sscanf('1 2 3', '%d', [5 Inf]))
show(sscanf('abc def', '%s'), sscanf('abc def', '%s', 1), sscanf('abc def', '%2c', 2))
show(sscanf('abc def', '%s', [2 Inf]), sscanf('abc 1', '%s %d'), sscanf('', '%s'))
% Numbers.
show(sscanf('Inf -inf NaN 1e3 .5 +2. - 5 1e 3', '%f'), sscanf('1.5 2', '%d'), sscanf('12345', '%2d'))
show(sscanf('0x1A 010 10', '%i'), sscanf('ff 0x10', '%x'), sscanf('17', '%o'))
show(sscanf('99999999999 -99999999999', '%d'), sscanf('99999999999', '%ld'), sscanf('-1', '%u'))
% Literals, sets and skipped fields.
show(sscanf('1,2 ,3', '%d,'), sscanf('1% 2 %', '%d%%'), sscanf('1 2 3 4', '%*d %d'))
show(sscanf('ab,cd', '%[^,],'), sscanf(' ab]', '%[]a b]'), sscanf('ab12cd', '%[a-z]%*d'))
% The other outputs.
[x, count, message, next] = sscanf('1 2 x', '%d');
show(x, count, message, next)
[x, count, message, next] = sscanf('1 2 3', '%d ', 2);
show(x, count, message, next)
[number, word, count] = sscanf('1 ab', '%d %s', 'C');
show(number, word, count)
[number, word, count] = sscanf('1', '%d %s', 'C');
show(number, word, count)
