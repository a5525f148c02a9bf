function seconds = warm_median(work, prepare)
  % The median time of 7 calls of 'work' after one that warms up, as in the C peers. 'prepare', if
  % given, is called before each and is not timed.
  seconds = zeros(1, 8);
  for k = 1:8
    if nargin > 1
      prepare();
    end
    start = tic;
    work();
    seconds(k) = toc(start);
  end
  seconds = sort(seconds(2:end));
  seconds = seconds(4);
end
