show(str2double('1e3'), str2double(' 1,000.5 '), str2double('-inf'), str2double('- 1'), str2double('1.'))
show(str2double('i'), str2double('1 + 2i'), str2double('2j-1'), str2double('i*2'), str2double('1+-2i'))
show(str2double({'', '1 2', '0x10', '1e', '1+2', 'i+i', '1e999', '1;'}))
show(str2double({'1', 2; 'x', '4'}), str2double(['1'; '2']), str2double(1), str2double({}))
show(bin2dec('1 0 1'), bin2dec('12'), bin2dec({'1', '11'}), hex2dec('fF'), base2dec('ba', 'ab'))
[x, ok] = str2num(['1 2'; '3 4']);
show(x, ok)
[x, ok] = str2num('[1 2');
show(x, ok)
