function s = samples()
  % The values of samples.py, as the fields of a struct.
  s = sample_values();
  s.large = reshape(1:60000, 300, 200);
  s.no_truths = false(0, 2);
  s.no_records = struct('a', {}, 'b', {});
  s.unsorted = struct('z', 1, 'a', 2);
  s.one_field = struct('only', {1, []});
end
