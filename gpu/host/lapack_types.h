/* gpu/host/lapack_types.h: includes LAPACK_FILE once for each element type. No include guard.
 *
 * The file sees T, REAL and IS_COMPLEX, and names its kernels with KERNEL(name). LAPACK(getrf, ...)
 * calls the routine of that type; LAPACK_EITHER picks between a real and a complex name.
 * EIGENVALUES(block, n) passes room for 2 n reals in the form that the routine has for them, and
 * COMPLEX_RWORK(work) ends an argument list with the workspace that only complex routines take. */

#define LAPACK_PASTE(a, b, c, d) a##b##c##d
#define LAPACK_JOIN(a, b, c, d) LAPACK_PASTE(a, b, c, d)
#define KERNEL(name) LAPACK_JOIN(name, _, LETTER, )
#define LAPACK(name, ...) LAPACK_JOIN(LAPACKE_, LETTER, name, _work)(LAPACK_COL_MAJOR, __VA_ARGS__)

#define IS_COMPLEX 0
#define T REAL
#define LAPACK_EITHER(real_name, complex_name, ...) LAPACK(real_name, __VA_ARGS__)
#define EIGENVALUES(block, n) (block), (block) + (n)
#define COMPLEX_RWORK(work)

#define REAL float
#define LETTER s
#include LAPACK_FILE
#undef REAL
#undef LETTER

#define REAL double
#define LETTER d
#include LAPACK_FILE
#undef REAL
#undef LETTER

#undef IS_COMPLEX
#undef T
#undef LAPACK_EITHER
#undef EIGENVALUES
#undef COMPLEX_RWORK

#define IS_COMPLEX 1
#define T REAL _Complex
#define LAPACK_EITHER(real_name, complex_name, ...) LAPACK(complex_name, __VA_ARGS__)
#define EIGENVALUES(block, n) (T *)(block)
#define COMPLEX_RWORK(work) , (work)->reals.data

#define REAL float
#define LETTER c
#include LAPACK_FILE
#undef REAL
#undef LETTER

#define REAL double
#define LETTER z
#include LAPACK_FILE
#undef REAL
#undef LETTER
