% cholesky.m resident|host single|double ORDER BLOCK
%
% Times the algorithm of the report's Figure 4, on a matrix of that class that is already on the
% device, or from one on the host and back. Needs scripts/ on the path.
words = argv();
A = definite_matrix(str2double(words{3}), words{2});
nb = str2double(words{4});

if strcmp(words{1}, 'resident')
  original = FLAG_Obj_create(A);
  object = FLAG_Obj_create(FLAG_Obj_datatype(original), size(A, 1), size(A, 2));
  seconds = warm_median(@() chol_object_blk(object, nb, 1), @() FLAG_Copy(original, object));
  F = gather(object);
else
  seconds = warm_median(@() factor_from_host(A, nb));
  F = factor_from_host(A, nb);
end
fprintf('seconds %.6g\n', seconds);
check_factor(A, F);
