% Subscripts of targets come before the right side, and operands are read from left to right.
1;
function r = bump()
  global counter
  counter = counter + 1;
  r = 10;
end

k = 1;
x = [0 0];
[k, x(k)] = deal(2, 7);
disp(mat2str([k, x]))                    % expect: [2 7 0]
k = 1;
c = {0, 0};
[k, c{k}] = deal(2, 7);
disp(mat2str([k, c{:}]))                 % expect: [2 7 0]
x = [];
[x(end + 1), x(end + 1)] = deal(2, 3);
disp(mat2str(x))                         % expect: 3

global counter
counter = [1 2];
counter = [counter, bump()];
disp(mat2str(counter))                   % expect: [1 2 10]
counter = [counter, 4];
counter = [0, counter];
disp(mat2str(counter))                   % expect: [0 1 2 10 4]
