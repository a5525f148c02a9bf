1;
function verdict(varargin)
  try
    assert(varargin{:});
    disp('passes')
  catch err
    lines = strsplit(err.message, "\n");
    printf('fails: %s\n', strtrim(regexprep(lines{end}, '^assert.*| +', ' ')));
  end
end
verdict([]); verdict('a'); verdict({1}); verdict([1 0]); verdict(1i);
verdict(1, 1); verdict(1, 2); verdict(pi, 3); verdict([1 2], [1; 2]); verdict([], []);
verdict(zeros(0, 3), []);
verdict(single(1), 1); verdict(single(1), 1, 0); verdict(single(0.1), 0.1, 0); verdict(true, 1);
verdict(1 + 1i, 1); verdict(1 + 1i, 1, 0.1); verdict(1 + 1e-9i, 1, 1e-8); verdict(1i, 1i);
verdict(NaN, NaN); verdict(NaN, 1); verdict(1, NaN, 5); verdict(Inf, Inf); verdict(Inf, -Inf);
verdict(1, Inf, -1);
verdict([1 2 3], [1 2 3.05], 0.1); verdict([1 2 3], [1 2 6], 0.1);
verdict([1 2; 3 4], [1 2; 3 5], -0.1); verdict(100, 101, -0.01); verdict(1, 0, -0.1);
verdict(1e-3, 0, -0.1); verdict([1 2], [1.1 2.1], [0.2 0.01]);
verdict(int8(1), int8(3), 1); verdict(uint8(1), uint8(3), 2); verdict(int8(1), 1);
verdict('a', 'a'); verdict('a', 'b'); verdict('a', 97);
verdict({1, {'a'}}, {1, {'a'}}); verdict({1, {2}}, {1, {3}}); verdict({1}, {1.01}, 0.1);
verdict(1, {1}); verdict({1}, 1); verdict({1, 2}, {1});
verdict(struct('a', 1, 'b', 2), struct('b', 2, 'a', 1)); verdict(struct('a', 1), struct('b', 1));
verdict(struct('a', {1, 2}), struct('a', {1, 3})); verdict(@sin, @sin); verdict(@sin, @cos);
