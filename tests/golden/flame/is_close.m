function yes = is_close(got, expected)
  % Whether class and size agree, and every entry does to within rounding.
  tolerance = 64 * eps(class(expected)) * max([1; abs(expected(:))]);
  yes = strcmp(class(got), class(expected)) && isequal(size(got), size(expected)) ...
        && all(abs(got(:) - expected(:)) <= tolerance);
end
