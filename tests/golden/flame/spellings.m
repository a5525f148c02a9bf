% Every routine answers to all four prefixes, and its errors use the spelling of the call.
routines = {
  'Swap', 2; 'Scal', 2; 'Inv_scal', 2; 'Copy', 2; 'Axpy', 3; 'Sqrt', 1
  'dot', 2; 'nrm2', 1; 'asum', 1; 'iamax', 1; 'Dot', 2; 'Nrm2', 1; 'Asum', 1; 'Iamax', 1
  'Gemv', 6; 'Symv', 6; 'Hemv', 6; 'Trmv', 5; 'Trsv', 5; 'Ger', 4; 'Gerc', 4
  'Syr', 4; 'Her', 4; 'Syr2', 5; 'Her2', 5
  'Gemm', 7; 'Symm', 7; 'Hemm', 7; 'Syrk', 6; 'Herk', 6; 'Syr2k', 7; 'Her2k', 7
  'Trmm', 7; 'Trsm', 7; 'Chol', 1; 'Cholesky_unb', 1
};
named = 0;
for routine = routines'
  args = cell(1, routine{2});
  args(:) = {{}};
  for prefix = {'FLAG_', 'GLA_', 'FLAGS_', 'GLAS_'}
    name = [prefix{1}, routine{1}];
    try
      feval(name, args{:});
    catch err
      named = named + strncmp(err.message, [name ': argument 1'], numel(name) + 12);
    end
  end
end
disp(named)  % expect: 144

% A user's file shadows a builtin, unless that is one of the nine FLA_ partitioning functions.
for name = {'FLA_Part_2x1', 'FLAG_Part_2x1', 'FLA_Cholesky_unb'}
  file = fopen([name{1} '.m'], 'w');
  fprintf(file, 'function x = %s(varargin)\n  x = ''file'';\nend\n', name{1});
  fclose(file);
end
disp(FLA_Part_2x1(['builtin'; '-------'], 1, 'FLA_TOP'))  % expect: builtin
disp(FLAG_Part_2x1(1, 1, 'FLA_TOP'))                      % expect: file
disp(FLA_Cholesky_unb(1))                                 % expect: file
