/* gpu/host/each_type.h: includes the file HOST_KERNELS once per element type. It has no guard.
 *
 * There T is the type, REAL its real part, TYPED(name) a name of its own, BLAS(name, ...) a CBLAS
 * call, and FACTOR(x) a variable as CBLAS takes it: by value if real, by address if complex. */
#include <complex.h>

#define HOST_BY_TYPE(name)                             \
    {                                                  \
        name##_f32, name##_f64, name##_c32, name##_c64 \
    }

#define IS_COMPLEX 0
#define FACTOR(x) (x)
#define FROM_NUMBER(number) ((T)(number).re)

#define T float
#define REAL float
#define TYPED(name) name##_f32
#define BLAS(name, ...) cblas_s##name(__VA_ARGS__)
#include HOST_KERNELS
#undef T
#undef REAL
#undef TYPED
#undef BLAS

#define T double
#define REAL double
#define TYPED(name) name##_f64
#define BLAS(name, ...) cblas_d##name(__VA_ARGS__)
#include HOST_KERNELS
#undef T
#undef REAL
#undef TYPED
#undef BLAS

#undef IS_COMPLEX
#undef FACTOR
#undef FROM_NUMBER
#define IS_COMPLEX 1
#define FACTOR(x) (&(x))
#define FROM_NUMBER(number) __builtin_complex((REAL)(number).re, (REAL)(number).im)

#define T float complex
#define REAL float
#define TYPED(name) name##_c32
#define BLAS(name, ...) cblas_c##name(__VA_ARGS__)
#include HOST_KERNELS
#undef T
#undef REAL
#undef TYPED
#undef BLAS

#define T double complex
#define REAL double
#define TYPED(name) name##_c64
#define BLAS(name, ...) cblas_z##name(__VA_ARGS__)
#include HOST_KERNELS
#undef T
#undef REAL
#undef TYPED
#undef BLAS

#undef IS_COMPLEX
#undef FACTOR
#undef FROM_NUMBER
#undef HOST_KERNELS
