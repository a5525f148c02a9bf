% A generated name starts with a letter.
disp(genvarname(' a'))  % expect: x_a
