function r = neighbour()
  r = 'neighbour';
end
