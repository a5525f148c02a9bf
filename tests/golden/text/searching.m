show(strfind('aaa', 'aa'), strfind('aaa', 'aa', 'overlaps', false), strfind('a', 'b'), strfind({'ab', 'b'}, 'b'))
show(strrep('aaa', 'aa', 'b'), strrep('aaa', 'aa', 'b', 'overlaps', false), strrep('a', '', 'b'))
show(strrep('a', 'a', ''), strrep({'ab', 'b'}, 'b', 'cd'))
show(findstr('a', 'baa'), findstr('aaa', 'aa', 0), index('abab', 'b'), rindex('abab', 'b'), index({'ab', 'c'}, 'b'))
show(strsplit('a b  c'), strsplit('a,b,,c', ',', 'CollapseDelimiters', false), strsplit(',a,', ','))
show(strsplit('', ','), strsplit("a\tb", '\t'), strsplit('a1b22c', '\d', 'DelimiterType', 'RegularExpression'))
[parts, matches] = strsplit('a,,b;c', {',', ';'});
show(parts, matches)
show(ostrsplit('a:b;;c', ':;'), ostrsplit('a::b', ':', true), ostrsplit('', ':'))
[token, rest] = strtok('  ab cd');
show(token, rest)
[token, rest] = strtok({'a:b', 'c'}, ':');
show(token, rest)
show(strfind('ab', {'b', 'c'}), strrep('ab', 'a', {'x', ''}), strrep(['ab'; 'ba'], 'a', 'c'), strmatch('x', {'a', 'b'}))
