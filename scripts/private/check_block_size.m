function check_block_size(nb)
  % Raises unless NB suits a blocked loop: with 0, one would never end.
  if ~(isnumeric(nb) && isscalar(nb) && nb >= 1 && nb == fix(nb))
    error('glame:scripts:blockSize', 'the block size must be a positive whole number');
  end
end
