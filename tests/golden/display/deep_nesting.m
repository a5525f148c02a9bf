% However deep a value is, its display stops at a fixed depth.
c = {};
for k = 1:100000
  c = {c};
end
text = disp(c);
disp(numel(strfind(text, '[1,1]')))            % expect: 256
disp(numel(strfind(text, '{1x1 Cell Array}'))) % expect: 1
