/* gpu/host/lapack_kernels.inc: every LAPACK kernel, for one element type. */
#include "gpu/host/lapack_eigen.inc"
#include "gpu/host/lapack_linear.inc"
#include "gpu/host/lapack_orthogonal.inc"
#include "gpu/host/lapack_reduce.inc"
