out = cell(1, 7);
[out{:}] = regexp('a1 b2', '(?<letter>\w)(?<digit>\d)');
show(out{:})
[out{:}] = regexp('ab ac', 'a(b)?(c)?');
show(out{[1:5, 7]})
[out{:}] = regexp('ab', '((a)(b))', 'once');
show(out{[1:5, 7]})
[out{:}] = regexp('ab', 'x');
show(out{[1:5, 7]})
[out{:}] = regexp('ab', 'x', 'once');
show(out{[1:5, 7]})
[out{:}] = regexp('ab', 'b*', 'emptymatch');
show(out{[1:5, 7]})
[match, split, start] = regexp('a,b', ',', 'match', 'split');
show(match, split, start)
show(regexp('a1', '(?<l>x)|(?<l>a)(?<m>z)?', 'names'))
show(regexp({'ab'; 'b'}, 'b'), regexp('ab', {'a', 'b'}), regexp({'a', 'b'}, {'a', 'a'}))
show(regexpi('aA', 'a'), regexp('aA', 'a', 'ignorecase'), regexp('ab', 'a b', 'freespacing'))
show(regexp("a\nb", 'a.b'), regexp("a\nb", 'a.b', 'dotexceptnewline'), regexp("a\nb", '^b', 'lineanchors'))
show(regexp('aab', '(?<=^a+)b'), regexp('ab b', '\<b'), regexp('ab c', 'b\>'), regexp('A', '\o101'))
show(regexp('aéb', '.', 'match'))
show(regexprep('abc', '(a)(x)?(b)', '$3$2$1'), regexprep('abc', 'b', '[$0\$1\\]'), double(regexprep('a', 'a', '\n')))
show(regexprep('abc', 'x*', '-'), regexprep('abc', 'x*', '-', 'emptymatch'), regexprep('aAa', 'a', 'x', 'once'))
show(regexprep({'a', 'b'}, 'a', 'c'), regexprep('ab', {'a', 'b'}, {'b', 'c'}), regexprep('a', 'a', ''))
show(regexptranslate('escape', 'a.b*[c]^$|\'), regexptranslate('wildcard', '*.m?'))
% More patterns than the cache holds.
show(arrayfun(@(k) numel(regexp(blanks(40), sprintf(' {%d}', k))), [1:12, 1:12]))
show(regexprep('a_b', '_', '\.'), regexprep('a_b', '_', '\\_'), regexprep('a_b', '_', "\\_"), regexprep('a', 'a', '\o101\x41'))
