% Element-wise work on more than 2^32 elements: broadcast, in place, and both transfers.
warning('error', 'glame:gpu:round-trip');
column = uint8(mod((1:65537)', 101));
row = uint8(mod(1:65537, 103));
g = gpuArray(column) + row;
g = g + 1;
host = gather(gpuArray(gather(g)) - 1);
wrong = 0;
for j = [1:257:numel(row), 32768, 32769, 65536]
  wrong += nnz(host(:, j) ~= column + row(j));
end
printf('wrong %d\n', wrong);
