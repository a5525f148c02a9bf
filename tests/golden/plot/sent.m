function tf = sent(varargin)
  % Whether drawing the current figure sends each of these texts to the mock gnuplot.
  print('sent.svg');
  commands = fileread('sent.svg');
  delete('sent.svg');
  tf = all(cellfun(@(text) ~isempty(strfind(commands, text)), varargin));
end
