function pairs = __plot_options__(args)
  % PAIRS = __plot_options__(ARGS)
  %
  % Names and values, with a leading line spec spelt out.
  pairs = args;
  if ~isempty(args)
    [spec, is_spec] = __plot_spec__(args{1});
    if is_spec
      pairs = [spec, args(2:end)];
    end
  end
end
