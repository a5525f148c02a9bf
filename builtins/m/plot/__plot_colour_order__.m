function order = __plot_colour_order__()
  % ORDER = __plot_colour_order__()
  %
  % The colours that plots take in turn.
  order = [0, 0.447, 0.741; 0.85, 0.325, 0.098; 0.929, 0.694, 0.125; 0.494, 0.184, 0.556
           0.466, 0.674, 0.188; 0.301, 0.745, 0.933; 0.635, 0.078, 0.184];
end
