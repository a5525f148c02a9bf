function r = secret()
  r = ['private ' neighbour()];
end
