/* builtins/elementwise/kernels.inc: a loop for each entry of functions.def, once per float type. */

#if IS_SINGLE
#define OF_REAL(name) name##_f32
#else
#define OF_REAL(name) name##_f64
#endif

#include "builtins/elementwise/helpers.inc"

#if IS_COMPLEX
#define FUNCTION(name, loop, real, leaves, whole) KERNEL_PLAIN(TYPED(map_##name), T, whole)
#define REAL_FUNCTION(name, real)
#define PART(name, loop, real, whole) KERNEL_PLAIN(TYPED(map_##name), REAL, whole)
#define TEST(name, real, whole) KERNEL_PLAIN(TYPED(map_##name), uint8_t, whole)
#else
#define FUNCTION(name, loop, real, leaves, whole) \
    KERNEL_##loop(TYPED(map_##name), T, real) SEARCH(TYPED(leaves_reals_##name), leaves)
#define REAL_FUNCTION(name, real) KERNEL_PLAIN(TYPED(map_##name), T, real)
#define PART(name, loop, real, whole) KERNEL_##loop(TYPED(map_##name), T, real)
#define TEST(name, real, whole) KERNEL_VECTOR(TYPED(map_##name), uint8_t, real)
#endif

#include "builtins/elementwise/functions.def"

#undef OF_REAL
