function yes = agrees(got, expected)
  % Whether class and size agree, and the entries do to within the rounding of a factorization.
  tolerance = 200 * eps(class(expected)) * max([1; abs(expected(:))]);
  yes = strcmp(class(got), class(expected)) && isequal(size(got), size(expected)) ...
        && all(abs(got(:) - expected(:)) <= tolerance);
end
