function list = modes(varargin)
  % Every combination of the named options, one to a column.
  values.type = {'FLOAT', 'DOUBLE', 'COMPLEX', 'DOUBLE_COMPLEX'};
  values.trans = {'FLAG_NO_TRANSPOSE', 'FLAG_TRANSPOSE', 'FLAG_CONJ_TRANSPOSE'};
  values.uplo = {'FLAG_LOWER_TRIANGULAR', 'FLAG_UPPER_TRIANGULAR'};
  values.diag = {'FLAG_NONUNIT_DIAG', 'FLAG_UNIT_DIAG'};
  values.side = {'FLAG_LEFT', 'FLAG_RIGHT'};
  values.shape = {@(x) x(:), @(x) x(:).'};
  list = cell(0, 1);
  for k = 1:nargin
    choices = values.(varargin{k});
    longer = cell(k, 0);
    for j = 1:size(list, 2)
      for i = 1:numel(choices)
        longer(:, end + 1) = [list(:, j); choices(i)];
      end
    end
    list = longer;
  end
end
