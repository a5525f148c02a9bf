function contenders = all_contenders()
  % CONTENDERS = all_contenders()
  %
  % Every form of Cholesky. Each row is a name and a function of the matrix and the block size.

  contenders = {
    'chol (CPU)', @(A, nb) chol(A, 'lower')
    'GLAS_Chol', @(A, nb) GLAS_Chol(A)
  };
  families = {
    'FLAME@lab (CPU)', @chol_flame_blk
    'simple', @chol_simple_blk
    'objects', @(A, nb, variant) through_object(@chol_object_blk, A, nb, variant)
    'hybrid', @(A, nb, variant) through_object(@chol_hybrid, A, nb, variant)
    'recursive', @(A, nb, variant) through_object(@chol_recursive, A, nb, variant)
  };
  for k = 1:size(families, 1)
    [family, algorithm] = families{k, :};
    for variant = 1:3
      name = sprintf('%s, variant %d', family, variant);
      contenders(end + 1, :) = {name, @(A, nb) algorithm(A, nb, variant)};
    end
  end
end

function L = through_object(algorithm, A, nb, variant)
  object = FLAG_Obj_create(A);
  algorithm(object, nb, variant);
  L = gather(object);
end
