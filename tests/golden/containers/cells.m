1;
function sizes_of(c)
  printf('%s:', mat2str(size(c)));
  for k = 1:numel(c)
    printf(' %s%s', class(c{k}), mat2str(size(c{k})));
  end
  printf('\n');
end
sizes_of(cell());
sizes_of(cell(2));
sizes_of(cell(1, 2, 2));
sizes_of(cell([0 3]));
sizes_of(cell(-1, 2));
sizes_of(num2cell(int8([1 2; 3 4])));
sizes_of(num2cell('ab'));
sizes_of(num2cell({1, 'a'}));
sizes_of(num2cell(struct('a', {1, 2})));
sizes_of(num2cell(zeros(0, 2)));
sizes_of(num2cell(ones(2, 3), 1));
sizes_of(num2cell(ones(2, 3, 2), [1 3]));
disp(cellfun(@isreal, num2cell([1, 2i])))
sizes_of(mat2cell(ones(4, 3), [1 0 3], [2 1]));
sizes_of(mat2cell('abcd', 1, [3 1]));
sizes_of(mat2cell(ones(3, 2), [1 2]));
a = reshape(1:24, 2, 3, 4);
disp(isequal(cell2mat(mat2cell(a, [1 1], [1 2], [3 1])), a))
disp(cell2mat({[1 2], 3; [4 5; 7 8], [6; 9]}))
disp(cell2mat({[1; 2], 3; 4, [5; 6]}))
disp(cell2mat({'ab', 'c'; 'de', 'f'}))
disp(class(cell2mat({1, single(2)})))
disp(size(cell2mat({})))
disp(size(cell2mat({struct('a', 1), struct('a', 2)})))
sizes_of(cell2mat({{1}, {'a', 2}}));
sizes_of(cellstr(['ab  '; '    '; ' c d']));
sizes_of(cellstr(''));
sizes_of(cellstr({'a '}));
[p, q] = deal(7)
[p, q] = deal('x', 2)
s = struct('v', {1, 2});
[s.v] = deal(0);
disp([s.v])
disp([size(cell2mat([])), size(cell2mat(cell(0, 2)))])
