% host_memory.m ORDER BLOCK
%
% The most host memory, beyond the matrix and its factor, that factoring a double host matrix in
% single precision takes. The unit is one single-precision copy. Needs scripts/ on the path.
words = argv();
n = str2double(words{1});
nb = str2double(words{2});
copy_bytes = 4 * n ^ 2;

% The libraries take their own memory at first use.
factor_from_host(definite_matrix(min(n, 4 * nb), 'double'), nb);
A = definite_matrix(n, 'double');
before = process_memory('VmRSS');

% The upload is measured alone too, since the factor could later hide a temporary of its size.
object = FLAG_Obj_create('FLAG_FLOAT', n, n);
FLAG_Axpy_matrix_to_object(1, A, object, 1, 1);
FLAG_Finalize();
upload_extra = process_memory('VmHWM') - before;
F = factor_from_host(A, nb);
round_trip_extra = process_memory('VmHWM') - before - copy_bytes;

fprintf('copies %.3f\n', max(upload_extra, round_trip_extra) / copy_bytes);
check_factor(A, F);
