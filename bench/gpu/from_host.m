% from_host.m single|double ORDER BLOCK
%
% Times the algorithm of the report's Figure 4, from a host matrix of that class and back. Needs
% scripts/ on the path.
words = argv();
A = definite_matrix(str2double(words{2}), words{1});
nb = str2double(words{3});
fprintf('seconds %.6g\n', warm_median(@() factor_from_host(A, nb)));
check_factor(A, factor_from_host(A, nb));
