function s = spones(a)
  % S = spones(A)
  %
  % A with each nonzero element replaced by 1.
  s = double(a ~= 0);
end
