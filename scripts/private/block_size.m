function nb = block_size(n)
  % NB = block_size(N)
  %
  % The block size that the experiments use for a matrix of order N.

  nb = min(max(ceil(n / 8), 16), 1024);
end
